/* A seeded sample of each built-in book, proved afresh. `duru book verify` checks them in full. */
#include "base/random.h"
#include "duru/solve.h"
#include "support/test.h"

#include <string.h>

static bool slow;

static duru_solver *new_solver(bool uses_book, uint64_t nodes) {
    duru_solver *solver = NULL;
    assert_int_equal(duru_solver_new(&solver, NULL), DURU_OK);
    duru_solver_set_threads(solver, 1);
    duru_solver_set_memory(solver, 512 << 20);
    duru_solver_set_limits(solver, 0, nodes);
    duru_solver_use_book(solver, uses_book);
    return solver;
}

static const duru_solution *solved(duru_solver *solver, const duru_game *game) {
    const duru_solution *solution = NULL;
    assert_int_equal(duru_solve(solver, game, DURU_SOLVE_POSITION, &solution, NULL), DURU_OK);
    return solution;
}

/* `side` follows the book against random moves. This stops at its last entry, the cheapest to
 * prove; the game is NULL if it met none. */
static duru_game *last_entry(duru_solver *book, const char *spec, duru_side side,
                             random_stream *random) {
    duru_game *game = test_game(spec, NULL, "");
    duru_game *last = NULL;
    while (duru_game_result(game) == DURU_UNFINISHED) {
        if (duru_game_turn(game) != side) {
            const size_t index = random_next(random) % duru_game_move_count(game);
            test_play(game, duru_game_move(game, index)->text);
            continue;
        }
        const duru_solution *entry = solved(book, game);
        if (!entry->from_book || !entry->result->proved) {
            break;
        }
        duru_game_free(last);
        assert_int_equal(duru_game_copy(game, &last, NULL), DURU_OK);
        test_play(game, entry->result->moves[0]);
    }
    duru_game_free(game);
    return last;
}

/* As South sees it: the margin where there is one, and otherwise 1, 0 or -1. */
static int score_of(const duru_solution *solution, const duru_game *game) {
    const duru_solved_line *result = solution->result;
    assert_true(result->proved);
    const int score = result->margin ? result->margin : DURU_DRAW - (int)result->value;
    return duru_game_turn(game) == DURU_SOUTH ? score : -score;
}

/* The sides take turns. An entry that needs more than `nodes` (0 for any number) is passed over. */
static void check_sample(const char *spec, uint64_t nodes) {
    const int wanted = slow ? 100 : 4;
    duru_solver *book = new_solver(true, 1);
    duru_solver *prover = new_solver(false, slow ? 0 : nodes);
    random_stream random = random_from(14, 0);
    for (int checked = 0, drawn = 0; checked < wanted; drawn++) {
        assert_true(drawn < 10 * wanted);
        duru_game *game = last_entry(book, spec, (duru_side)(checked % 2), &random);
        assert_non_null(game);
        if (solved(prover, game)->result->proved) {
            const duru_solution *entry = solved(book, game);
            const int claimed = score_of(entry, game);
            assert_int_equal(score_of(solved(prover, game), game), claimed);
            test_play(game, entry->result->moves[0]);
            assert_int_equal(score_of(solved(prover, game), game), claimed);
            checked++;
        }
        duru_game_free(game);
    }
    duru_solver_free(prover);
    duru_solver_free(book);
}

static void both_sides_hawalis_moves_keep_the_value(void **state) {
    (void)state;
    check_sample("hawalis", 500000);
}

static void both_sides_kalah_moves_keep_the_margin(void **state) {
    (void)state;
    check_sample("kalah", 0);
}

int main(int argc, char **argv) {
    slow = argc > 1 && strcmp(argv[1], "--slow") == 0;
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(both_sides_hawalis_moves_keep_the_value),
        cmocka_unit_test(both_sides_kalah_moves_keep_the_margin),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
