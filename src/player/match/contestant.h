/* One player of a match, on one thread. Not in WebAssembly. */
#ifndef PLAYER_MATCH_CONTESTANT_H
#define PLAYER_MATCH_CONTESTANT_H

#include "duru/match.h"

#include <stdatomic.h>

typedef struct {
    duru_fault fault;
    const duru_move *move; /* one of the game's, unless there was a fault */
    duru_error why;        /* a fault in words, as in "did not answer 'go' in time" */
} contestant_answer;

/* The first member of each contestant's own struct. A failure is ours, and ends the match. */
typedef struct contestant contestant;
struct contestant {
    /* `seed` varies the play, and tells nothing of the dice. */
    duru_status (*begin_game)(contestant *self, uint64_t seed, duru_error *error);
    duru_status (*choose)(contestant *self, const duru_game *game, contestant_answer *answer,
                          duru_error *error);
    void (*free)(contestant *self);
};

/* Each keeps the pointers that it is given, and once `*stop` is set answers at once, with anything.
 *
 * A level, or "random". */
duru_status level_contestant_new(const char *level, const duru_match_settings *settings,
                                 const atomic_bool *stop, contestant **made, duru_error *error);
/* A shell command that speaks UGI. With `must_answer` it is started at once,
 * and refused as bad input unless it gets through the greeting. */
duru_status program_contestant_new(const char *command, const duru_match_settings *settings,
                                   const atomic_bool *stop, bool must_answer, contestant **made,
                                   duru_error *error);

#endif
