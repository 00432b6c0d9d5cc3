/* Takes the lab's measures of one game as it is played. */
#ifndef PLAYER_LAB_OBSERVER_H
#define PLAYER_LAB_OBSERVER_H

#include "duru/game.h"
#include "player/lab/findings.h"

typedef struct {
    lab_sample samples[LAB_CELLS];
    int stated_by[LAB_TENTHS][2]; /* how often each side has stated a chance in each tenth */
} lab_observer;

void lab_observe_start(lab_observer *observer, const duru_game *game);
/* The side to move expects this result, from 0 to 1. */
void lab_observe_chance(lab_observer *observer, const duru_game *game, double chance);
/* Plays the move, as duru_game_play_seeded does. */
duru_status lab_observe_move(lab_observer *observer, duru_game *game, const char *move,
                             uint64_t seed, duru_error *error);
/* An unfinished game counts as a draw. */
void lab_observe_end(lab_observer *observer, const duru_game *game);

#endif
