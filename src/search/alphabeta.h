/* The thinker for all three games: iterative-deepening alpha-beta. Its threads search the same
 * tree and share only a hash table, which outlives a task for as long as its entries hold. */
#ifndef SEARCH_ALPHABETA_H
#define SEARCH_ALPHABETA_H

#include "search/thinker.h"

/* NULL if there is no memory. */
thinker *alphabeta_new(void);

#endif
