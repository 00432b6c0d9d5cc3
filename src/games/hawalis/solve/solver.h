/* Who wins from here? The book, the tables and the prover together, within a budget of memory. It
 * starts small, and grows its transposition table and its tables as the work shows that they will
 * pay. */
#ifndef GAMES_HAWALIS_SOLVE_SOLVER_H
#define GAMES_HAWALIS_SOLVE_SOLVER_H

#include "games/hawalis/solve/prover.h"
#include "games/hawalis/solve/strategy.h"
#include "games/hawalis/tables/distance.h"

typedef struct {
    hawalis_prover *prover;
    duru_tables *tables;
    distance_finder *distances;
    const strategy_file *book; /* may be NULL; the caller's to set */
    search_limits limits;      /* the caller's to set */

    uint64_t memory;
    uint64_t table_bytes;  /* of the endgame tables that it has built */
    int most_reach;        /* it builds no tables beyond this; the caller's to lower */
    uint64_t next_tables;  /* the count of nodes at which larger ones pay; 0 if not worked out */
    uint64_t stored_since; /* the count of nodes when the transposition table was last empty */
    uint64_t asked_at;     /* and when the question in hand was put */
    bool out_of_memory;    /* the last question needs more than it has */
} hawalis_solver;

typedef struct {
    duru_tables *tables; /* they must outlive the solver, which extends them in memory */
    int threads;
    uint64_t memory;
    uint64_t distance_bytes; /* the most of it for working out a distance; 0 is the default */
    hawalis_net net;         /* from hawalis_net_for, or zeros for the built-in one */
} solver_setup;

duru_status solver_init(hawalis_solver *solver, const solver_setup *setup, duru_error *error);
/* Also after a failed init. */
void solver_free(hawalis_solver *solver);
/* Forgets all but the tables, and then searches exactly as a new solver would. */
void solver_reset(hawalis_solver *solver);

/* Call between unrelated questions. What is proved stays. */
void solver_new_question(hawalis_solver *solver);

/* Builds tables up to `counters`, as far as memory and limits allow. True if they are at hand. */
bool solver_extend(hawalis_solver *solver, int counters);

static inline uint64_t solver_nodes(const hawalis_solver *solver) {
    return solver->prover->nodes;
}

static inline const hawalis_rules *solver_rules(const hawalis_solver *solver) {
    return &solver->prover->context.rules;
}

bool solver_at_limit(hawalis_solver *solver);
/* Why a question was left open, as in duru_solution. */
const char *solver_limit(hawalis_solver *solver);

/* As prover_attack; or, if `for_good`, as prover_decide. It uses no book. */
proof_outcome solver_attack(hawalis_solver *solver, const proof_goal *goal, bool for_good);

/* Seeks a win for the mover that keeps out of the `barred` positions, and that leads to a capture
 * even within the tables, where a move that merely keeps the win could go round for ever. */
proof_outcome solver_advance(hawalis_solver *solver, const hawalis_board *board,
                             const proof_goal *barred, size_t barred_count);

/* The value as far as the rules, book, tables and transposition table tell it, with no search. */
duru_value solver_known(hawalis_solver *solver, const hawalis_board *board);
/* Searches for it if need be. Asking again after DURU_UNKNOWN goes on from there. */
duru_value solver_value(hawalis_solver *solver, const hawalis_board *board);

/* A low guess at the nodes that solver_value would still take. */
uint64_t solver_nodes_left(hawalis_solver *solver, const hawalis_board *board);

/* As solver_known and solver_value, for the player who makes a legal move. */
duru_value solver_known_move(hawalis_solver *solver, const hawalis_board *board, int move);
duru_value solver_move_value(hawalis_solver *solver, const hawalis_board *board, int move);

/* In a lost position, the move whose refutation took the most work, or looks as if it would. */
int solver_most_stubborn(hawalis_solver *solver, const hawalis_board *board);

/* What the transposition table alone has proved; and telling it what was proved elsewhere. */
hawalis_verdict solver_recall(hawalis_solver *solver, const hawalis_board *board);
void solver_learn(hawalis_solver *solver, const hawalis_board *board, hawalis_verdict verdict);

/* The best move as far as is known, with no proof search. In the tables it is the quickest win or
 * the slowest loss, which can take some time to find. Both sides must have counters. */
hawalis_verdict solver_advice(hawalis_solver *solver, const hawalis_board *board);

/* Appends best play from `board`, whose value is known, while it is at hand: up to `most` moves in
 * all. In the tables it goes on only until the line has a few moves; or, if the line begins there,
 * until a capture. Returns the new length. */
int solver_line(hawalis_solver *solver, hawalis_board board, duru_value value, uint8_t *moves,
                int length, int most);

#endif
