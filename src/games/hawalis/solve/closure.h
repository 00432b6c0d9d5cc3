/* Settles a goal for good where proof-number search failed only by repetitions.
 *
 * It grows the graph of the positions that the defender claims to hold: all the attacker's moves,
 * and one of the defender's. When one of them turns out to be lost, the loss is passed back, and
 * the defender tries another move. If the graph closes with the root still held, the defender can
 * stay inside it for ever, which is a proof that no path-dependent guess enters into. */
#ifndef GAMES_HAWALIS_SOLVE_CLOSURE_H
#define GAMES_HAWALIS_SOLVE_CLOSURE_H

#include "games/hawalis/solve/prover.h"

/* As prover_attack, but an outcome that is settled rests on a repetition only where the prover has
 * barred positions. It stays unsettled, too, if the graph outgrows `closure_bytes`. */
proof_outcome prover_decide(hawalis_prover *prover, const proof_goal *goal);

void closure_free(closure *graph);

#endif
