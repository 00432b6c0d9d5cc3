/* Proof search over small tables, or none, against larger tables and known answers. With --slow the
 * boards are larger and the cases many more. */
#include "solve/hawalis_cases.h"

#include "base/value.h"
#include "duru/solve.h"
#include "support/test.h"
#include "support/tsv.h"

#include <string.h>

enum { AMPLE = 64 << 20 };

static bool slow;

static void agree(int columns, int most_counters, int small_reach, uint64_t memory, int cases) {
    duru_tables *truth = case_tables(columns, most_counters);
    duru_tables *small = case_tables(columns, small_reach);
    hawalis_solver solver = case_solver(small, 1, memory);
    random_stream random = random_from(1, (uint64_t)small_reach);
    for (int i = 0; i < cases; i++) {
        const int mover = 1 + (int)random_below(&random, (uint32_t)most_counters / 2);
        const int other = 1 + (int)random_below(&random, (uint32_t)most_counters / 2);
        const hawalis_board board = case_board(columns, mover, other, &random);
        assert_solves(&solver, truth, &board);
    }
    solver_free(&solver);
    duru_tables_free(small);
    duru_tables_free(truth);
}

static void two_columns_agree_with_complete_tables(void **state) {
    (void)state;
    agree(2, 16, 0, AMPLE, slow ? 200000 : 3000);
    agree(2, 16, 4, AMPLE, slow ? 200000 : 3000);
}

static void three_columns_agree_with_tables(void **state) {
    (void)state;
    agree(3, slow ? 24 : 14, 4, AMPLE, slow ? 100000 : 1500);
}

/* Every bucket is fought over, so any mix-up of positions would show. */
static void a_crowded_table_gives_no_wrong_value(void **state) {
    (void)state;
    agree(3, 12, 3, 1 << 20, slow ? 50000 : 1500);
}

static void draws_are_proved(void **state) {
    (void)state;
    const int most_counters = slow ? 10 : 8;
    duru_tables *truth = case_tables(7, most_counters);
    random_stream random = random_from(2, 0);
    for (int counters = 8; counters <= most_counters; counters++) {
        duru_tables *small = case_tables(7, counters - (slow ? 2 : 1));
        hawalis_solver solver = case_solver(small, 1, (uint64_t)16 * AMPLE);
        for (int i = 0; i < (slow ? 40 : 6); i++) {
            const int few = counters > 8 && i % 4 > 1 ? 3 : 2;
            const int mover = i % 2 ? few : counters - few;
            const hawalis_board board =
                case_board_worth(truth, mover, counters - mover, DURU_DRAW, &random);
            solver_reset(&solver);
            assert_solves(&solver, truth, &board);
        }
        solver_free(&solver);
        duru_tables_free(small);
    }
    duru_tables_free(truth);
}

static void a_draw_too_large_to_close_is_left_unknown(void **state) {
    (void)state;
    duru_tables *small = case_tables(7, 7);
    hawalis_solver solver = case_solver(small, 1, 16 << 10);
    const hawalis_board draw = {{.hole = {[5] = 2, [7] = 3, [8] = 1}},
                                {.hole = {[0] = 1, [2] = 1}}};
    solver.prover->closure_bytes = 0;
    solver.stored_since -= 2 * proof_tt_capacity(&solver.prover->context.tt);
    assert_int_equal(solver_value(&solver, &draw), DURU_UNKNOWN);
    assert_true(solver.out_of_memory);
    solver_free(&solver);
    duru_tables_free(small);
}

static const duru_solution *solve(duru_solver *solver, const duru_game *game,
                                  duru_solve_scope scope) {
    const duru_solution *solution = NULL;
    assert_int_equal(duru_solve(solver, game, scope, &solution, NULL), DURU_OK);
    return solution;
}

static duru_solver *new_solver(void) {
    duru_solver *solver = NULL;
    assert_int_equal(duru_solver_new(&solver, NULL), DURU_OK);
    duru_solver_set_threads(solver, 1);
    duru_solver_use_book(solver, false);
    return solver;
}

static void known_positions_get_their_values(void **state) {
    (void)state;
    duru_solver *solver = new_solver();
    for (tsv row = tsv_open("known/hawalis-proven.tsv"); tsv_next(&row);) {
        if (slow || tsv_number(&row, "ply") >= 20) {
            duru_game *game = test_game("hawalis", tsv_text(&row, "position"), "");
            const duru_value value = solve(solver, game, DURU_SOLVE_POSITION)->result->value;
            assert_string_equal(value_name(value), tsv_text(&row, "value"));
            duru_game_free(game);
        }
    }
    duru_solver_free(solver);
}

static void every_move_agrees_with_tables(void **state) {
    (void)state;
    duru_tables *truth = case_tables(2, 16);
    duru_solver *solver = new_solver();
    duru_game *game = test_game("hawalis:columns=2", NULL, "");
    const duru_solution *solution = solve(solver, game, DURU_SOLVE_ALL_MOVES);
    assert_int_equal(solution->move_count, 4);
    for (size_t i = 0; i < solution->move_count; i++) {
        duru_value reply = DURU_UNKNOWN;
        test_play(game, solution->moves[i]->moves[0]);
        assert_int_equal(duru_tables_value(truth, game, &reply, NULL), DURU_OK);
        assert_int_equal(solution->moves[i]->value, value_opposite(reply));
        duru_game_undo(game);
    }
    duru_game_free(game);
    duru_solver_free(solver);
    duru_tables_free(truth);
}

static void a_limit_leaves_the_value_unknown_and_loses_no_work(void **state) {
    (void)state;
    duru_solver *solver = new_solver();
    duru_game *game = test_game("hawalis:columns=4", NULL, "");
    duru_solver_set_memory(solver, 4 << 20);
    duru_solver_set_limits(solver, 0, 1);
    const duru_solution *solution = solve(solver, game, DURU_SOLVE_ALL_MOVES);
    assert_string_equal(solution->limit, "nodes");
    assert_false(solution->moves[solution->move_count - 1]->proved);
    assert_int_equal(solution->moves[solution->move_count - 1]->value, DURU_UNKNOWN);
    for (int calls = 0; solution->limit; calls++) {
        assert_in_range(calls, 0, 100);
        solution = solve(solver, game, DURU_SOLVE_ALL_MOVES);
    }
    assert_int_equal(solution->result->value, DURU_WIN);
    duru_game_free(game);
    duru_solver_free(solver);
}

int main(int argc, char **argv) {
    slow = argc > 1 && strcmp(argv[1], "--slow") == 0;
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(two_columns_agree_with_complete_tables),
        cmocka_unit_test(three_columns_agree_with_tables),
        cmocka_unit_test(a_crowded_table_gives_no_wrong_value),
        cmocka_unit_test(draws_are_proved),
        cmocka_unit_test(a_draw_too_large_to_close_is_left_unknown),
        cmocka_unit_test(known_positions_get_their_values),
        cmocka_unit_test(every_move_agrees_with_tables),
        cmocka_unit_test(a_limit_leaves_the_value_unknown_and_loses_no_work),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
