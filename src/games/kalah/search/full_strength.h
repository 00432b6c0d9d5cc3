/* Kalah at full strength: the book and the solver, with alpha-beta's estimates until they answer.
 */
#ifndef GAMES_KALAH_SEARCH_FULL_STRENGTH_H
#define GAMES_KALAH_SEARCH_FULL_STRENGTH_H

#include "engine/search/searcher.h"

/* NULL if there is no memory. */
searcher *kalah_full_strength_new(void);

/* The search alone. */
extern const struct tree_kind kalah_tree, kalah_wide_tree;

#endif
