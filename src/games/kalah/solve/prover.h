/* Answers questions about the mover's share on all its threads, within a budget of memory. It
 * starts small, and grows its transposition and endgame tables as the work shows that they will
 * pay. */
#ifndef GAMES_KALAH_SOLVE_PROVER_H
#define GAMES_KALAH_SOLVE_PROVER_H

#include "engine/limits.h"
#include "games/kalah/solve/null_window.h"

enum { KALAH_STACKS_A_THREAD = 2 };

typedef struct {
    duru_tables *tables; /* Kalah's; they must outlive the prover, which extends them in memory */
    int threads;
    uint64_t memory;
    const net_weights *net; /* from net_for, or NULL for net_default */
    int stacks_a_thread; /* 0 for the usual. With more, one thread mimics several in lock step. */
} kalah_prover_setup;

typedef struct {
    shared_search context;
    kalah_prover_setup setup;
    search_function *search;
    search_stack *stacks;
    _Alignas(64) _Atomic uint64_t nodes;
    _Alignas(64) uint64_t question_began; /* the count of nodes */
    uint64_t table_bytes;                 /* of the tables that it has built */
    uint64_t next_tables;                 /* the count of nodes at which to think of larger ones */
    const char *limit; /* what ended the last run early, as in duru_solution; else NULL */
} kalah_prover;

/* NULL if there is no memory. */
kalah_prover *kalah_prover_new(const kalah_prover_setup *setup);
void kalah_prover_free(kalah_prover *prover);

static inline const kalah_wide_rules *kalah_prover_rules(const kalah_prover *prover) {
    return &prover->context.wide_rules;
}

/* What the rules and both kinds of table tell of the mover's share, with no search. */
share_bounds kalah_prover_known(const kalah_prover *prover, const kalah_wide_board *board);

/* Drops the question in hand for another. */
void kalah_prover_ask(kalah_prover *prover, const share_question *question);
/* Goes on with the question. NULL if a limit came first. */
const share_answer *kalah_prover_run(kalah_prover *prover, const search_limits *limits);

/* An estimate, in seeds, of the mover's share, by a search of so many plies. */
double kalah_prover_guess(const kalah_prover *prover, const kalah_wide_board *board, int plies);

#endif
