/* A solver or an engine that is warm from one set of rules answers for another as a new one does.
 */
#include "duru/engine.h"
#include "duru/solve.h"
#include "support/test.h"

#include <math.h>

enum { MEMORY = 32 << 20, MOST_MOVES = 17 };

/* Each move's exact score, by its hole. */
typedef struct {
    double of[MOST_MOVES];
} scores;

static scores solve(duru_solver *solver, const duru_game *game) {
    const duru_solution *solution = NULL;
    scores found = {0};
    assert_int_equal(duru_solve(solver, game, DURU_SOLVE_ALL_MOVES, &solution, NULL), DURU_OK);
    assert_null(solution->limit);
    for (size_t i = 0; i < solution->move_count; i++) {
        const duru_solved_line *line = solution->moves[i];
        found.of[duru_game_move(game, i)->hole + 1] =
            duru_game_kind(game) == DURU_KALAH ? line->margin : line->expected;
    }
    return found;
}

static scores analyse(duru_engine *engine, const duru_game *game) {
    scores found = {0};
    assert_int_equal(duru_engine_start(engine, game, DURU_GOAL_ANALYSIS, NULL), DURU_OK);
    assert_int_equal(duru_engine_run(engine, 0, 0, 0), DURU_STOP_DONE);
    for (size_t i = 0; i < duru_engine_line_count(engine); i++) {
        const duru_line *line = duru_engine_line(engine, i);
        const duru_move *move = NULL;
        assert_true(line->proved);
        assert_int_equal(duru_game_find_move(game, line->move, &move, NULL, NULL), DURU_OK);
        found.of[move->hole + 1] = line->score;
    }
    return found;
}

static bool same(scores a, scores b) {
    bool equal = true;
    for (int move = 0; move < MOST_MOVES; move++) {
        equal &= fabs(a.of[move] - b.of[move]) < 1e-4;
    }
    return equal;
}

static duru_solver *new_solver(void) {
    duru_solver *solver = NULL;
    assert_int_equal(duru_solver_new(&solver, NULL), DURU_OK);
    duru_solver_set_threads(solver, 1);
    duru_solver_set_memory(solver, MEMORY);
    return solver;
}

static void check(const char *usual, const char *changed, const char *position) {
    duru_game *games[] = {test_game(usual, position, NULL), test_game(changed, position, NULL)};
    scores right[2];
    for (int i = 0; i < 2; i++) {
        duru_solver *fresh = new_solver();
        right[i] = solve(fresh, games[i]);
        duru_solver_free(fresh);
    }
    if (same(right[0], right[1])) {
        fail_msg("%s changes no value here, so a mix-up would not show", changed);
    }

    duru_solver *solver = new_solver();
    duru_engine *engine = NULL;
    assert_int_equal(duru_engine_new(&engine, NULL), DURU_OK);
    duru_engine_set_threads(engine, 1);
    duru_engine_set_memory(engine, MEMORY);
    for (int turn = 0; turn < 3; turn++) {
        assert_true(same(solve(solver, games[turn % 2]), right[turn % 2]));
        assert_true(same(analyse(engine, games[turn % 2]), right[turn % 2]));
    }
    duru_engine_free(engine);
    duru_solver_free(solver);
    duru_game_free(games[0]);
    duru_game_free(games[1]);
}

static void hawalis_keeps_its_rules_apart(void **state) {
    (void)state;
    check("hawalis:columns=2", "hawalis:columns=2,capture=column", NULL);
}

static void kalah_keeps_its_rules_apart(void **state) {
    (void)state;
    static const char *const changed[] = {"kalah:capture=empty", "kalah:end=mover",
                                          "kalah:leftovers=finisher", "kalah:sowing=avalanche"};
    for (size_t i = 0; i < COUNT_OF(changed); i++) {
        check("kalah", changed[i], "3,0,5,2,0/1,5,0,3,0 s");
    }
}

static void kalawacki_keeps_its_rules_apart(void **state) {
    (void)state;
    static const char *const changed[] = {"kalawacki:capture=empty", "kalawacki:leftovers=finisher",
                                          "kalawacki:D1=others-on", "kalawacki:D6=all-leave"};
    for (size_t i = 0; i < COUNT_OF(changed); i++) {
        check("kalawacki", changed[i], "-,-,D,S,-,-,0/-,-,-,-,C,U,0 s");
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(hawalis_keeps_its_rules_apart),
        cmocka_unit_test(kalah_keeps_its_rules_apart),
        cmocka_unit_test(kalawacki_keeps_its_rules_apart),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
