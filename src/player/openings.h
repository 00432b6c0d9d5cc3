/* Random play: as a player, and as an opening, so that players who always choose alike do not
 * always play the same game. */
#ifndef PLAYER_OPENINGS_H
#define PLAYER_OPENINGS_H

#include "base/random.h"
#include "duru/game.h"

/* Who can play in a match or a simulation, for messages. */
#define PLAYER_CHOICES "1 to 8, champion, max or random"

/* `name` may be NULL. */
bool is_random_player(const char *name);

/* In an unfinished game. Like the levels, it plays an endless move only if it has no other. */
const duru_move *random_move(const duru_game *game, random_stream *random);

/* Plays `plies` random moves, with their dice, all fixed by `seed` and the plies played so far. It
 * never ends the game, and so plays fewer if it comes to where every move would. */
duru_status play_random_opening(duru_game *game, int plies, uint64_t seed, duru_error *error);

#endif
