#include "games/hawalis/solve/book/leaves.h"

enum { LEAF_MEMORY = 192 << 20 }; /* what the engine gives its proofs in a browser */

duru_status leaves_init(leaf_prover *leaves, const char *spec, uint64_t budget, duru_error *error) {
    *leaves = (leaf_prover){.budget = budget ? budget : 1};
    duru_status status = duru_tables_new(spec, &leaves->tables, error);
    if (status == DURU_OK) {
        status = duru_tables_extend(leaves->tables, BOOK_LEAF_COUNTERS, NULL, error);
    }
    if (status == DURU_OK) {
        status = solver_init(&leaves->solver,
                             &(solver_setup){leaves->tables, 1, .memory = LEAF_MEMORY}, error);
        leaves->solver.most_reach = BOOK_LEAF_COUNTERS;
    }
    return status;
}

void leaves_free(leaf_prover *leaves) {
    solver_free(&leaves->solver);
    duru_tables_free(leaves->tables);
}

static bool search_proves(leaf_prover *leaves, const hawalis_board *board) {
    hawalis_solver *solver = &leaves->solver;
    book_prepare_leaf(solver);
    solver->limits.nodes = solver_nodes(solver) + leaves->budget;
    return solver_attack(solver, &(proof_goal){*board, true}, true).proof == 0;
}

bool leaves_prove(leaf_prover *leaves, const hawalis_board *board) {
    const uint64_t nodes_before = solver_nodes(&leaves->solver);
    const bool won =
        hawalis_board_counters(board) <= BOOK_LEAF_COUNTERS
            ? hawalis_tables_value(hawalis_tables_of(leaves->tables), board) == DURU_WIN
            : search_proves(leaves, board);
    const uint64_t nodes = solver_nodes(&leaves->solver) - nodes_before;
    if (!won || nodes > leaves->budget) {
        return false;
    }
    leaves->count++;
    leaves->total_nodes += nodes;
    leaves->most_nodes = nodes > leaves->most_nodes ? nodes : leaves->most_nodes;
    return true;
}
