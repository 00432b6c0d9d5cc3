/* The positions of a game, one after another, and how often each has stood. */
#ifndef CORE_HISTORY_H
#define CORE_HISTORY_H

#include "core/state.h"

/* A position, and the ply that led to it. The start has no ply. */
typedef struct {
    game_position position;
    char played[DURU_MOVE_SIZE];
    uint8_t move, face;
    uint8_t result, reason;
    uint32_t throws;      /* dice thrown so far */
    uint32_t quiet_plies; /* as game_quiet_plies */
    uint32_t chain;       /* the moment before it in its bucket, plus 1; or 0 */
} moment;

/* Start from `game_history history = {0}`. Moments 0 to `ply` have been played, and those up to
 * `length` can be redone. */
typedef struct {
    moment *moments;
    size_t ply, length, capacity;
    size_t key_bytes; /* the ruleset's repetition_bytes */
    /* Where repetition counts: a hash table of the moments played, `capacity` buckets wide.
     * A bucket holds its latest moment, plus 1, so undoing a ply takes the head off a chain. */
    uint32_t *buckets;
} game_history;

/* These return false if memory runs out, and change nothing. */
bool history_begin(game_history *history, const moment *start, size_t key_bytes);
bool history_copy(game_history *copy, const game_history *history);
/* Makes sure that the next history_add cannot fail. */
bool history_make_room(game_history *history);
void history_free(game_history *history);

/* Plays a ply, in place of those that could have been redone. */
void history_add(game_history *history, const moment *next);
/* Forgets every ply, and begins again in the same memory. */
void history_restart(game_history *history, const moment *start);
void history_undo(game_history *history);
void history_redo(game_history *history);

/* How many times a position has stood so far, with the same side to move. */
int history_occurrences(const game_history *history, const game_position *position);

#endif
