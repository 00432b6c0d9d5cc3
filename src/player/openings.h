/* Random openings, so that players who always choose alike do not always play the same game. */
#ifndef PLAYER_OPENINGS_H
#define PLAYER_OPENINGS_H

#include "duru/game.h"

/* Plays `plies` random moves, with their dice, all fixed by `seed` and the plies played so far. It
 * never ends the game, and so plays fewer if it comes to where every move would. */
duru_status play_random_opening(duru_game *game, int plies, uint64_t seed, duru_error *error);

#endif
