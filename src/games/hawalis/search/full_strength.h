/* Hawalis at full strength: book, tables and proofs, and alpha-beta for what is not yet proved. */
#ifndef GAMES_HAWALIS_SEARCH_FULL_STRENGTH_H
#define GAMES_HAWALIS_SEARCH_FULL_STRENGTH_H

#include "engine/search/searcher.h"

/* NULL if there is no memory. */
searcher *hawalis_full_strength_new(void);

/* The search alone. */
extern const struct tree_kind hawalis_tree;

#endif
