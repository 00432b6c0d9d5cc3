/* The levels below full strength: how much each may think, and how it errs. */
#ifndef PLAYER_LEVELS_H
#define PLAYER_LEVELS_H

#include "duru/engine.h"

/* Levels are indexed as by duru_level_name. */
enum { LEVEL_MAX = 8 };

/* As a player's name, a level follows this. */
#define LEVEL_PLAYER_PREFIX "duru level "

typedef struct {
    uint64_t nodes;
    int blur, laps;           /* as in search_flaws */
    bool counts, forgets_die; /* likewise */
} level_limits;

duru_status level_find(const char *name, int *level, duru_error *error);

/* For a level below LEVEL_MAX. */
level_limits level_limits_of(duru_kind kind, int level);

#endif
