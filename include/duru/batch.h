/* Many games stepped at once, as arrays of numbers, for programs that learn to play.
 *
 *     duru_batch_new(start, 4096, seed, &batch, &error);
 *     const duru_batch_arrays *arrays = duru_batch_arrays_of(batch);
 *     ... choose actions from arrays->observations and arrays->legal ...
 *     duru_batch_step(batch, actions, &error);
 *
 * Action i lifts the mover's hole i. In a game that has a pass, that is the last action.
 *
 * An observation is the whole board as one side sees it, with its own things before its opponent's:
 *
 *     for each side    the count in each hole, in sowing order, then in its store if there is one
 *   and in a game of cards
 *     for each side    for each hole, 1 if it is vaporised and otherwise 0
 *     72 numbers       the cards of those holes end to end, each stack from the bottom, then zeros
 *
 * A card is its place in DURU_CARDS, from 1. Earlier positions are not shown. */
#ifndef DURU_BATCH_H
#define DURU_BATCH_H

#include "duru/game.h"

/* --- One game as numbers --- */

DURU_API size_t duru_action_count(const duru_game *game);
DURU_API size_t duru_observation_size(const duru_game *game);
/* No number in an observation of this game, now or later, is greater. None is below 0. */
DURU_API int duru_observation_limit(const duru_game *game);
/* Writes duru_observation_size numbers. */
DURU_API void duru_observe(const duru_game *game, duru_side side, int16_t *observation);

/* --- Many games --- */

typedef struct duru_batch duru_batch;

enum { DURU_BATCH_MAX_SIZE = 1 << 18 };

/* Each array has a row for each game. */
typedef struct duru_batch_arrays {
    size_t size, observation_size, action_count;
    /* How the games stand, for the side to move. None is finished. */
    const int16_t *observations;
    const bool *legal;
    const uint8_t *turns; /* a duru_side: a move may earn another, so turns do not alternate */
    /* What the last step did. */
    const float *rewards;  /* for whoever moved: 1 for a win, -1 for a loss, and otherwise 0 */
    const bool *done;      /* the game ended, and has started again */
    const bool *truncated; /* it is done only because it reached the most plies */
    const uint8_t *faces;  /* the die that was thrown, or 0 */
} duru_batch_arrays;

/* Every game starts from the position of `start`, which must be unfinished, and without its
 * history. The dice of a row depend only on `seed` and the row's index. */
DURU_API duru_status duru_batch_new(const duru_game *start, size_t size, uint64_t seed,
                                    duru_batch **batch, duru_error *error);
DURU_API void duru_batch_free(duru_batch *batch);

/* Some games can go on for ever. 0, as at first, is DURU_MAX_PLIES. */
DURU_API void duru_batch_set_max_plies(duru_batch *batch, uint32_t plies);

/* The arrays belong to the batch, and each step writes over them. */
DURU_API const duru_batch_arrays *duru_batch_arrays_of(const duru_batch *batch);

/* Plays one action in each game. If any is illegal, no game is changed. */
DURU_API duru_status duru_batch_step(duru_batch *batch, const int64_t *actions, duru_error *error);

/* Writes a game's position and returns `text`, or NULL for an index out of range. */
DURU_API const char *duru_batch_position(const duru_batch *batch, size_t index,
                                         char text[DURU_POSITION_SIZE]);

#endif
