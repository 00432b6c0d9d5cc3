#include "games/hawalis/solve/extract.h"

#include "base/error.h"
#include "base/progress.h"

enum {
    ON_PATH = STRATEGY_KEPT << 1,
    MAX_MOVES_DEEP = 4000,
    MAX_ATTEMPTS = 4,
};

typedef enum { WALKED, CIRCLED, STOPPED, NO_ROOM } walk_result;

typedef struct {
    hawalis_solver *solver;
    position_map *moves;
    int depth;
    uint64_t kept;
} walk;

static bool is_leaf(const walk *at, const hawalis_board *board) {
    const hawalis_tables *tables = at->solver->prover->context.tables;
    return hawalis_counters(board->mover) == 0 ||
           (hawalis_board_counters(board) <= hawalis_tables_reach(tables) &&
            hawalis_tables_value(tables, board) != DURU_UNKNOWN);
}

static walk_result walk_on(walk *at, const proof_goal *goal, bool new_class);

static walk_result walk_move(walk *at, const proof_goal *from, int move) {
    proof_goal next = {.attacking = !from->attacking};
    const int taken = hawalis_play(solver_rules(at->solver), &from->board, move, &next.board);
    return taken == HAWALIS_ENDLESS ? WALKED : walk_on(at, &next, taken > 0);
}

static walk_result walk_replies(walk *at, const proof_goal *goal) {
    walk_result result = WALKED;
    uint32_t replies = hawalis_moves(solver_rules(at->solver), goal->board.mover);
    while (replies && result == WALKED) {
        result = walk_move(at, goal, pop_bit(&replies));
    }
    return result;
}

static bool may_go_on(walk *at) {
    const duru_progress *progress = &at->solver->limits.progress;
    if (at->kept % 4096 == 0 && !progress_report(progress, "collecting the proof", at->kept, 0)) {
        at->solver->prover->cancelled = true;
    }
    return at->kept % 4096 != 0 || !solver_at_limit(at->solver);
}

static walk_result walk_win(walk *at, const proof_goal *goal) {
    const hawalis_key key = hawalis_key_of(&goal->board);
    uint32_t *mark = map_put(at->moves, key);
    if (!mark || *mark || at->depth == MAX_MOVES_DEEP) {
        return !mark ? NO_ROOM : *mark & STRATEGY_KEPT ? WALKED : CIRCLED;
    }
    const proof_outcome proved = solver_attack(at->solver, goal, true);
    if (proved.proof != 0 || !may_go_on(at)) {
        return STOPPED;
    }
    *mark = ON_PATH;
    at->depth++;
    const walk_result result = walk_move(at, goal, proved.move);
    at->depth--;
    at->kept += result == WALKED;
    *map_get(at->moves, key) = result == WALKED ? STRATEGY_KEPT | (uint32_t)proved.move : 0;
    return result;
}

/* A position that the transposition table dropped may be proved again by way of one that was proved
 * through it. Such a circle has no capture in it, so it is mended by proving that class of
 * positions afresh. */
static walk_result walk_on(walk *at, const proof_goal *goal, bool new_class) {
    if (is_leaf(at, &goal->board)) {
        return WALKED;
    }
    for (int attempt = 1;; attempt++) {
        walk_result result = goal->attacking ? walk_win(at, goal) : walk_replies(at, goal);
        if (result != CIRCLED || !new_class) {
            return result;
        }
        if (attempt == MAX_ATTEMPTS) {
            return NO_ROOM;
        }
        proof_tt_forget(&at->solver->prover->context.tt, hawalis_board_counters(&goal->board));
    }
}

duru_status extract_strategy(hawalis_solver *solver, const proof_goal *root, position_map *moves,
                             duru_error *error) {
    walk at = {.solver = solver, .moves = moves};
    const walk_result result = walk_on(&at, root, true);
    if (result == STOPPED) {
        return FAIL(error, DURU_STOPPED, "stopped before the proof was collected");
    }
    return result == WALKED ? DURU_OK
                            : FAIL(error, DURU_NO_MEMORY, "the proof needs more memory to collect");
}
