#ifndef COACH_FEEDBACK_H
#define COACH_FEEDBACK_H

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

#endif
