/* What a game with a die tells a simulation about its throws. */
#ifndef CORE_DIE_H
#define CORE_DIE_H

#include "duru/game.h"
#include "duru/net.h"

typedef struct game_die {
    /* Whether this face gives this character an action, under the game's rules. */
    bool (*acts)(const duru_game *game, char card, int face);
    /* The thrower's estimated chance after the last move, less that had the die done nothing. */
    double (*swing)(const duru_game *game, const duru_nets *nets);
} game_die;

#endif
