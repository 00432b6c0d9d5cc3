/* Proof search on any number of threads, within limits. A call that stops at a limit loses
 * nothing: the same call again goes on from there. On one thread it is deterministic, however it
 * is cut up. */
#ifndef GAMES_HAWALIS_SOLVE_PROVER_H
#define GAMES_HAWALIS_SOLVE_PROVER_H

#include "engine/limits.h"
#include "games/hawalis/solve/dfpn.h"

typedef struct closure closure;

typedef struct {
    proof_context context;
    search_limits limits;
    uint64_t most_blocks; /* a limit too: on those read from table files since the last trim */
    _Atomic uint64_t nodes;
    atomic_bool cancelled;  /* by the progress callback */
    closure *closure;       /* the one under way, or NULL */
    uint64_t closure_bytes; /* the most that one may take; at first, the size of the transposition
                               table */
    int threads;
    dfpn_worker *workers[];
} hawalis_prover;

/* `tables` must outlive the prover. `bytes` is the size of its transposition
 * table. */
duru_status prover_new(hawalis_net net, const hawalis_tables *tables, int threads, uint64_t bytes,
                       hawalis_prover **prover, duru_error *error);
void prover_free(hawalis_prover *prover);

bool prover_at_limit(hawalis_prover *prover);

/* Call between unrelated questions: what rested on repetitions in one misleads in the next. */
void prover_new_generation(hawalis_prover *prover);
/* Forgets everything, and is then as if new with a transposition table of `bytes`, if it can get
 * them. */
void prover_reset(hawalis_prover *prover, uint64_t bytes);

/* Searches until the goal is settled or a limit is reached. It always searches one slice. */
proof_outcome prover_attack(hawalis_prover *prover, const proof_goal *goal);

#endif
