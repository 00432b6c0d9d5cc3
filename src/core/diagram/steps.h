/* A game's last move as a series of boards: the one that it was played on, one after each lap, and
 * then one each for a capture, a throw and the leftovers. */
#ifndef CORE_DIAGRAM_STEPS_H
#define CORE_DIAGRAM_STEPS_H

#include "core/diagram/board.h"
#include "duru/words.h"

typedef struct {
    const duru_game *game;
    board_view board;
    char caption[DURU_WORDS_SIZE]; /* a sentence a line */
    int laps, drops;               /* so far */
    size_t next_event;
} move_step;

/* The step before the hand has moved. The game must outlast it, unchanged. Refused if no move has
 * been played. */
duru_status step_first(move_step *step, const duru_game *game, duru_error *error);
/* False after the last, which stays. */
bool step_next(move_step *step);

int step_count_laps(const duru_game *game);

#endif
