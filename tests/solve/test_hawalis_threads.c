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

static uint64_t nodes_to_prove(int threads) {
    duru_tables *tables = case_tables(5, 8);
    hawalis_solver solver = case_solver(tables, threads, 64 << 20);
    duru_game *game = test_game("hawalis:columns=5", NULL, "h C g J");
    const hawalis_board board = game_hawalis_board(game);
    assert_int_not_equal(solver_value(&solver, &board), DURU_UNKNOWN);
    const uint64_t nodes = solver_nodes(&solver);
    duru_game_free(game);
    solver_free(&solver);
    duru_tables_free(tables);
    return nodes;
}

/* Four threads that shared no work would visit four times the nodes. Their count is left to the
 * scheduler, so they get a few tries. */
static void threads_share_their_work(void **state) {
    (void)state;
    const uint64_t most = nodes_to_prove(1) * 2;
    uint64_t nodes = UINT64_MAX;
    for (int tries = 0; tries < 8 && nodes > most; tries++) {
        nodes = nodes_to_prove(4);
    }
    assert_in_range(nodes, 1000, most);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(threads_find_the_values_of_the_tables),
        cmocka_unit_test(threads_share_their_work),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
