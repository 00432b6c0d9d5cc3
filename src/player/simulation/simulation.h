/* One player against itself for many games, on several threads. A game follows from the seed and
 * its number alone, so the number of threads has no bearing on the findings. */
#ifndef PLAYER_SIMULATION_SIMULATION_H
#define PLAYER_SIMULATION_SIMULATION_H

#include "duru/game.h"
#include "player/simulation/results.h"

typedef struct {
    const char *level; /* NULL plays at random */
    uint64_t nodes;    /* a move, for level "max"; 0 for the others, which have their own budgets */
    uint64_t games;    /* from 1 to SIM_MAX_GAMES */
    int opening_plies; /* played at random */
    uint64_t seed;
    int threads;
    duru_progress progress;
} simulation_settings;

/* Adds the games to `findings`. After a failure or a stop, those that were completed are there. */
duru_status simulation_run(const duru_game *start, const simulation_settings *settings,
                           sim_results *findings, duru_error *error);

#endif
