/* Depth-first proof-number search: can one player, the attacker, force a win?
 *
 * A repetition counts for the defender. That keeps every win that it finds true, but a failure
 * that rests on a repetition proves nothing: closure.h settles those. */
#ifndef GAMES_HAWALIS_SOLVE_DFPN_H
#define GAMES_HAWALIS_SOLVE_DFPN_H

#include "games/hawalis/net/net.h"
#include "games/hawalis/solve/proof_number.h"
#include "games/hawalis/solve/transposition.h"
#include "games/hawalis/tables/lookup.h"

/* A position, and which of the two players is to move in it. */
typedef struct {
    hawalis_board board;
    bool attacking;
} proof_goal;

/* What a settled outcome rests on, firmest first. */
typedef enum { BASIS_WINS, BASIS_DRAWS, BASIS_REPETITION } outcome_basis;

/* For the side to move, to whom a draw is a success if he is the defender. */
typedef struct {
    proof_number proof, disproof; /* what showing each is expected to take; 0 once it is shown */
    outcome_basis basis;
    int move; /* the one that succeeds, or looks most likely to */
} proof_outcome;

static inline bool outcome_settled(proof_outcome result) {
    return result.proof == 0 || result.disproof == 0;
}

enum { JOB_CLAIMS = 1 << 14 };

/* What the threads of one search share. */
typedef struct {
    hawalis_rules rules;
    hawalis_net net;
    bool training; /* the net is to learn from the numbers, which must then be true to its scale */
    const hawalis_tables *tables; /* may be NULL */
    proof_tt tt;
    uint8_t generation; /* odd; see proof_entry.assumed_in */
    /* Positions that the attacker must keep out of, since the game would be drawn there. */
    const proof_goal *barred;
    size_t barred_count;
    /* Not 0 if the attacker's wins in the tables are no leaves while this many counters remain, so
     * that a proof has to find the way to the next capture. */
    int must_capture_from;
    atomic_bool halted;              /* the threads are to end their slices */
    atomic_bool claimed[JOB_CLAIMS]; /* by hash: whether a position is some thread's job */
} proof_context;

typedef struct dfpn_worker dfpn_worker;

/* NULL if there is no room. */
dfpn_worker *dfpn_worker_new(proof_context *context);
void dfpn_worker_free(dfpn_worker *worker);

/* Works on a goal for a fixed, small number of nodes, which it adds to `*nodes`. The transposition
 * table holds all the progress, so the next slice may be any worker's. Both sides must have
 * counters. */
proof_outcome dfpn_slice(dfpn_worker *worker, const proof_goal *goal, uint64_t *nodes);

/* What the rules, tables and transposition table say of a goal, or else the net. Its `move` means
 * nothing. */
proof_outcome dfpn_glance(dfpn_worker *worker, const proof_goal *goal);

/* What the net alone says, in nodes. Both sides must have counters. */
proof_outcome dfpn_guess(dfpn_worker *worker, const hawalis_board *board);

bool goal_among(const proof_goal *goal, const proof_goal *goals, size_t count);

static inline bool dfpn_barred(const proof_context *context, const proof_goal *goal) {
    return goal_among(goal, context->barred, context->barred_count);
}

#endif
