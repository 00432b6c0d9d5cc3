/* Kalawacki at full strength. With few cards in play the search takes turns with the endgame
 * solver, and gives way to it if that finishes. */
#ifndef GAMES_KALAWACKI_SEARCH_FULL_STRENGTH_H
#define GAMES_KALAWACKI_SEARCH_FULL_STRENGTH_H

#include "engine/search/searcher.h"

/* NULL if there is no memory. */
searcher *kalawacki_full_strength_new(void);

/* The search alone. */
extern const struct tree_kind kalawacki_tree;

#endif
