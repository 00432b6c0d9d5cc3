/* What only a search of many millions of nodes meets, set up by hand in its transposition table. */
#include "solve/hawalis_cases.h"

#include "support/test.h"

static void store(proof_tt *tt, const hawalis_board *board, uint64_t nodes) {
    const hawalis_key key = hawalis_key_of(board);
    const uint16_t tiny = pn_pack((proof_number)2 * PN_NODE);
    proof_tt_store(tt, proof_tt_locate(tt, hawalis_key_hash(key)), key,
                   (proof_entry){.win = tiny, .loss = tiny, .work = pn_pack(nodes * PN_NODE)});
}

static uint64_t nodes_stored(const proof_tt *tt, const hawalis_board *board) {
    const hawalis_key key = hawalis_key_of(board);
    proof_entry found = {0};
    assert_true(proof_tt_probe(proof_tt_locate(tt, hawalis_key_hash(key)), key, &found));
    return pn_unpack(found.work) / PN_NODE;
}

static void small_slices_add_up_to_a_long_search(void **state) {
    (void)state;
    enum { SLICES = 25000, SLICE_NODES = 4000 };
    hawalis_rules rules;
    hawalis_rules_init(&rules, 7, false);
    const hawalis_board board = hawalis_start(&rules);
    proof_tt tt;
    assert_true(proof_tt_init(&tt, 1 << 10));
    for (int i = 0; i < SLICES; i++) {
        store(&tt, &board, SLICE_NODES);
    }
    assert_in_range(nodes_stored(&tt, &board), 90000000, 110000000);
    proof_tt_free(&tt);
}

/* The lesser number of the start after one slice, when so much work has gone before. */
static uint64_t number_after(uint64_t nodes) {
    duru_tables *tables = case_tables(7, 0);
    hawalis_solver solver = case_solver(tables, 1, 16 << 20);
    const proof_goal start = {hawalis_start(solver_rules(&solver)), true};
    store(&solver.prover->context.tt, &start.board, nodes);
    dfpn_slice(solver.prover->workers[0], &start, &(uint64_t){0});
    const uint64_t number = solver_nodes_left(&solver, &start.board);
    solver_free(&solver);
    duru_tables_free(tables);
    return number;
}

static void a_position_that_has_taken_long_no_longer_looks_cheap(void **state) {
    (void)state;
    assert_in_range(number_after(1), 1, 1 << 20);
    assert_int_equal(number_after((uint64_t)1 << 36), 1 << 24);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(small_slices_add_up_to_a_long_search),
        cmocka_unit_test(a_position_that_has_taken_long_no_longer_looks_cheap),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
