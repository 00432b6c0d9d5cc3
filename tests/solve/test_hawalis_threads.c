#include "solve/hawalis_cases.h"

#include "games/hawalis/rules/position.h"
#include "support/test.h"

static void threads_find_the_values_of_the_tables(void **state) {
    (void)state;
    duru_tables *truth = case_tables(7, 7);
    duru_tables *none = case_tables(7, 0);
    hawalis_solver solver = case_solver(none, 3, 16 << 20);
    random_stream random = random_from(3, 0);
    while (solver_nodes(&solver) < 150000) {
        const hawalis_board board = case_board(7, 3, 4, &random);
        assert_solves(&solver, truth, &board);
    }
    solver_free(&solver);
    duru_tables_free(none);
    duru_tables_free(truth);
}

/* On one thread, so that the count is always the same. It gives up after `most`. */
static uint64_t nodes_to_prove(bool shared, uint64_t most) {
    duru_tables *tables = case_tables(5, 8);
    hawalis_solver solver = case_solver(tables, 1, 64 << 20);
    duru_game *game = test_game("hawalis:columns=5", NULL, "h C g J");
    const proof_goal goal = {game_hawalis_board(game), true};
    uint64_t nodes = 0;
    solver.prover->context.tt.shared = shared;
    while (nodes <= most &&
           !outcome_settled(dfpn_slice(solver.prover->workers[0], &goal, &nodes))) {
    }
    duru_game_free(game);
    solver_free(&solver);
    duru_tables_free(tables);
    return nodes;
}

static void being_ready_for_threads_costs_few_nodes(void **state) {
    (void)state;
    const uint64_t most = nodes_to_prove(false, UINT64_MAX) * 3 / 2;
    assert_in_range(nodes_to_prove(true, most), 10000, most);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(threads_find_the_values_of_the_tables),
        cmocka_unit_test(being_ready_for_threads_costs_few_nodes),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
