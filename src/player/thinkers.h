/* Which thinker plays each game. Both functions give NULL if there is no memory. */
#ifndef PLAYER_THINKERS_H
#define PLAYER_THINKERS_H

#include "search/thinker.h"

/* The search alone, as the levels use it. */
thinker *plain_thinker_new(void);

/* Level "max" and analysis: the search, with all else that is known of the game. */
thinker *full_thinker_new(duru_kind kind);

#endif
