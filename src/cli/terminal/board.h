/* Drawing a board in the terminal. */
#ifndef CLI_TERMINAL_BOARD_H
#define CLI_TERMINAL_BOARD_H

#include "core/diagram/board.h"

#include <stdio.h>

typedef struct {
    bool colour, unicode;
    duru_side seat;         /* the side at the bottom */
    const char *players[2]; /* who plays each side; may be NULL */
} board_style;

/* What suits `stream`, from South's seat. */
board_style board_style_for(FILE *stream);
/* In under 80 columns. */
void board_print(const board_view *board, const board_style *style, FILE *stream);

#endif
