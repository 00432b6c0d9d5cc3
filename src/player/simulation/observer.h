/* Takes a simulation's measures of one game as it is played. */
#ifndef PLAYER_SIMULATION_OBSERVER_H
#define PLAYER_SIMULATION_OBSERVER_H

#include "duru/game.h"
#include "player/simulation/results.h"

typedef struct {
    sim_sample samples[SIM_CELLS];
    int stated_by[SIM_TENTHS][2]; /* how often each side has stated a chance in each tenth */
} sim_observer;

void sim_observe_start(sim_observer *observer, const duru_game *game);
/* The side to move expects this result, from 0 to 1. */
void sim_observe_chance(sim_observer *observer, const duru_game *game, double chance);
/* Plays the move, as duru_game_play_seeded does. */
duru_status sim_observe_move(sim_observer *observer, duru_game *game, const char *move,
                             uint64_t seed, duru_error *error);
/* An unfinished game counts as a draw. */
void sim_observe_end(sim_observer *observer, const duru_game *game);

#endif
