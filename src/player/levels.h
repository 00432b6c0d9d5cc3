/* The levels below full strength: how much each may think, and how it errs. */
#ifndef PLAYER_LEVELS_H
#define PLAYER_LEVELS_H

#include "engine/search/searcher.h"

/* As a player's name, a level follows this. */
#define LEVEL_PLAYER_PREFIX "duru level "

duru_status level_find(const char *name, int *level, duru_error *error);

/* For a level below LEVEL_MAX. */
level_limits level_limits_of(duru_kind kind, int level);

#endif
