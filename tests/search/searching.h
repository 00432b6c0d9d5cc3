/* What the tests of the search share. */
#ifndef SEARCH_SEARCHING_H
#define SEARCH_SEARCHING_H

#include "base/random.h"
#include "engine/search/searcher.h"
#include "support/test.h"

/* Every move of the game, on one thread, in a megabyte. */
search_task task_for(const duru_game *game, duru_goal goal);

/* Runs a new alpha-beta searcher once, to `depth`, or to its end if that is 0. */
search_report search_to_depth(const search_task *task, int depth);

/* An unfinished game with `pieces` scattered over the holes, `holes` a side, and either side to
 * move. In Kalah each store gets `stored`, and South's up to three more. */
duru_game *scattered_game(random_stream *random, const char *spec, int holes, int pieces,
                          int stored);

/* Plays the move with this number. */
void play_number(duru_game *game, int number);

/* The oracles try every line through the public rules. This gives the final lead that the side to
 * move gets by a Kalah move... */
int plain_kalah_lead(duru_game *game, int move);
/* ...and this what a Hawalis move forces within `plies`, with the game's history. */
duru_value plain_hawalis_value(duru_game *game, int move, int plies);

#endif
