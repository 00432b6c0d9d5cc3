/* Telling how a game stands, as `duru show` does. */
#ifndef CLI_REPORTS_GAME_H
#define CLI_REPORTS_GAME_H

#include "base/text.h"
#include "cli/terminal/board.h"

/* "South to move: a b c", or how the game ended. */
void report_outlook(const duru_game *game, text_buffer *text);

/* These print on standard output: the board with its last move and outlook, or one line of JSON. */
void report_print(const duru_game *game, const board_style *style);
duru_status report_print_json(const duru_game *game, duru_error *error);
/* What goes under the board: the last move, the outlook and the position. */
void report_print_story(const duru_game *game, FILE *stream);
/* Prints on standard error the game that a move was refused in, unless that is NULL. */
void report_refusal(const duru_game *game);

#endif
