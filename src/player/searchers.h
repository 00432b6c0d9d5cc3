/* Which searcher plays each game. Both functions give NULL if there is no memory. */
#ifndef PLAYER_SEARCHERS_H
#define PLAYER_SEARCHERS_H

#include "engine/search/searcher.h"

/* The search alone, as the levels use it. */
searcher *plain_searcher_new(void);

/* Level "max" and analysis: the search, with all else that is known of the game. */
searcher *full_searcher_new(duru_kind kind);

#endif
