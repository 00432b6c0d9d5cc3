/* One side of a match, on one thread. Not in WebAssembly. */
#ifndef PLAYER_MATCH_CONTESTANT_H
#define PLAYER_MATCH_CONTESTANT_H

#include "duru/engine.h"

/* How an outside program loses a game. */
typedef enum { FAULT_NONE, FAULT_CRASH, FAULT_HANG, FAULT_ILLEGAL, FAULT_KINDS } fault_kind;

typedef struct {
    fault_kind fault;
    const duru_move *move; /* one of the game's, unless there was a fault */
    duru_error why;        /* a fault in words, as in "did not answer 'go' in time" */
} contestant_answer;

/* These bind level "max" and outside programs; the other levels have budgets of their own. */
typedef struct {
    double seconds; /* a move; like the next two, 0 is no limit */
    uint64_t nodes;
    int depth;
    double timeout; /* how much longer a program may take over any answer */
    uint64_t memory;
    const char *tables; /* their folder, or NULL */
} contestant_limits;

/* The first member of each contestant's own struct. A failure is ours, and ends the match. */
typedef struct contestant contestant;
struct contestant {
    /* `seed` varies the play, and tells nothing of the dice. */
    duru_status (*begin_game)(contestant *self, uint64_t seed, duru_error *error);
    duru_status (*choose)(contestant *self, const duru_game *game, contestant_answer *answer,
                          duru_error *error);
    void (*free)(contestant *self);
};

/* Each keeps the pointers that it is given. */
duru_status level_contestant_new(const char *level, const contestant_limits *limits,
                                 contestant **made, duru_error *error);
/* A shell command that speaks UGI. With `must_answer` it is started at once,
 * and refused as bad input unless it gets through the greeting. */
duru_status program_contestant_new(const char *command, const contestant_limits *limits,
                                   bool must_answer, contestant **made, duru_error *error);

#endif
