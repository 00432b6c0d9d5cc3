/* The searcher for all three games: iterative-deepening alpha-beta. Its threads search the same
 * tree and share only a transposition table, which outlives a task for as long as its entries hold.
 */
#ifndef ENGINE_SEARCH_ALPHABETA_H
#define ENGINE_SEARCH_ALPHABETA_H

#include "engine/search/searcher.h"

/* NULL if there is no memory. */
searcher *alphabeta_new(void);

#endif
