/* Takes a simulation's measures of one game as it is played. */
#ifndef PLAYER_SIMULATION_OBSERVER_H
#define PLAYER_SIMULATION_OBSERVER_H

#include "player/simulation/results.h"

/* The rows of a game's tables. */
typedef struct {
    duru_subject subjects[SIM_TOPICS][SIM_MAX_ACTIONS];
    int rows[SIM_TOPICS];
} sim_layout;

void sim_lay_out(const duru_game *game, sim_layout *layout);

typedef struct {
    const sim_layout *layout;
    const duru_nets *nets; /* the caller's to set */
    sim_sample samples[SIM_CELLS];
    int64_t stated_by[SIM_TENTHS][2]; /* how often each side has stated a chance in each tenth */
} sim_observer;

/* `observer` is all zeros. */
void sim_observe_start(sim_observer *observer, const sim_layout *layout, const duru_game *game);
/* The side to move expects this score, which is ignored unless it is a chance. */
void sim_observe_score(sim_observer *observer, const duru_game *game, double score);
/* The move just played. */
void sim_observe_move(sim_observer *observer, const duru_game *game);
void sim_observe_end(sim_observer *observer, const duru_game *game, bool too_long);

#endif
