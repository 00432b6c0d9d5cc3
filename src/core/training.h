/* What the coach shares with a game's own exercises. */
#ifndef CORE_TRAINING_H
#define CORE_TRAINING_H

#include "duru/coach.h"

#include <stdio.h>

/* Plays `move` on a copy of the learner's game, and adds it to `feedback`, which has room. */
static inline duru_status feedback_play(duru_feedback *feedback, duru_game *game, const char *move,
                                        duru_error *error) {
    duru_status status = duru_game_play(game, move, error);
    if (status == DURU_OK) {
        snprintf(feedback->moves[feedback->length++], DURU_MOVE_SIZE, "%s",
                 duru_game_played(game, duru_game_ply(game) - 1));
    }
    return status;
}

/* Whether every field is in range, and can be written in a line of text with nothing to escape. */
bool trial_is_sound(const duru_lap_trial *trial);

/* DURU_BAD_INPUT unless both are in range. */
duru_status drill_check_kind(duru_theme theme, int grade, duru_error *error);

#endif
