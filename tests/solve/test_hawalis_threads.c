#include "solve/hawalis_cases.h"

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

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(threads_find_the_values_of_the_tables)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
