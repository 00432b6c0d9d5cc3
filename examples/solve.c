/* Proves the result of a position, or of a game's start.
 *
 *     cc solve.c $(pkg-config --cflags --libs duru) -o solve && ./solve hawalis '1,0,1,0/2,3,1,0 s'
 */
#include <duru/duru.h>

#include <stdio.h>

static void print_result(const duru_solution *solution) {
    const duru_solved_line *result = solution->result;
    if (!result->proved) {
        printf("not proved: the limit on %s came first\n", solution->limit);
        return;
    }
    const char *value = duru_value_name(result->value);
    printf("%s; best play:", value ? value : "up to the die");
    for (size_t i = 0; i < result->length; i++) {
        printf(" %s", result->moves[i]);
    }
    putchar('\n');
}

int main(int argc, char **argv) {
    const char *spec = argc > 1 ? argv[1] : "hawalis:columns=3";
    const char *position = argc > 2 ? argv[2] : NULL;
    duru_game *game = NULL;
    duru_solver *solver = NULL;
    const duru_solution *solution = NULL;
    duru_error error;

    bool ok = duru_game_new(spec, position, &game, &error) == DURU_OK &&
              duru_solver_new(&solver, &error) == DURU_OK;
    if (ok) {
        const double seconds = 60;
        duru_solver_set_limits(solver, seconds, 0);
        ok = duru_solve(solver, game, DURU_SOLVE_POSITION, &solution, &error) == DURU_OK;
    }
    if (ok) {
        print_result(solution);
    } else {
        fprintf(stderr, "%s\n", error.message);
    }
    duru_solver_free(solver);
    duru_game_free(game);
    return ok ? 0 : 1;
}
