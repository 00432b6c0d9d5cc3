#include "solve/hawalis_cases.h"

#include "base/value.h"
#include "support/test.h"

#include <stdio.h>

duru_tables *case_tables(int columns, int counters) {
    char spec[DURU_SPEC_SIZE];
    duru_tables *tables = NULL;
    snprintf(spec, sizeof spec, "hawalis:columns=%d", columns);
    assert_int_equal(duru_tables_new(spec, &tables, NULL), DURU_OK);
    duru_tables_set_threads(tables, 1);
    assert_true(counters == 0 || duru_tables_extend(tables, counters, NULL, NULL) == DURU_OK);
    return tables;
}

hawalis_solver case_solver(duru_tables *tables, int threads, uint64_t memory) {
    hawalis_solver solver;
    assert_int_equal(solver_init(&solver, &(solver_setup){tables, threads, .memory = memory}, NULL),
                     DURU_OK);
    solver.most_reach = duru_tables_reach(tables);
    return solver;
}

static hawalis_side random_side(int columns, int counters, random_stream *random) {
    hawalis_side side = {0};
    while (counters-- > 0) {
        side.hole[random_below(random, 2 * (uint32_t)columns)]++;
    }
    return side;
}

hawalis_board case_board(int columns, int mover, int other, random_stream *random) {
    const hawalis_side first = random_side(columns, mover, random);
    return (hawalis_board){first, random_side(columns, other, random)};
}

hawalis_board case_board_worth(const duru_tables *tables, int mover, int other, duru_value value,
                               random_stream *random) {
    const hawalis_tables *lookup = hawalis_tables_of(tables);
    for (;;) {
        const hawalis_board board = case_board(lookup->rules.columns, mover, other, random);
        if (hawalis_tables_value(lookup, &board) == value) {
            return board;
        }
    }
}

duru_game *case_game(int columns, const hawalis_board *board) {
    char position[STRATEGY_POSITION_SIZE];
    const strategy_header header =
        strategy_header_of(PROOF_MAGIC, &(hawalis_rules){.columns = columns}, board, 0, 0);
    return test_game("hawalis", strategy_root_text(&header, position), "");
}

void assert_solves(hawalis_solver *solver, const duru_tables *truth, const hawalis_board *board) {
    const hawalis_tables *lookup = hawalis_tables_of(truth);
    const duru_value value = hawalis_tables_value(lookup, board);
    prover_new_generation(solver->prover);
    assert_int_not_equal(value, DURU_UNKNOWN);
    assert_int_equal(solver_value(solver, board), value);

    const hawalis_verdict advice = solver_advice(solver, board);
    hawalis_board after;
    assert_int_equal(advice.value, value);
    assert_true(hawalis_moves(&lookup->rules, board->mover) >> advice.move & 1);
    const bool endless =
        hawalis_play(&lookup->rules, board, advice.move, &after) == HAWALIS_ENDLESS;
    assert_int_equal(endless ? DURU_LOSS : value_opposite(hawalis_tables_value(lookup, &after)),
                     value);
}
