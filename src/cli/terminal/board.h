/* A board as the terminal shows it. It knows no rules: it is copied from a game, and changed by
 * that game's events. */
#ifndef CLI_TERMINAL_BOARD_H
#define CLI_TERMINAL_BOARD_H

#include "duru/game.h"

#include <stdio.h>

enum { BOARD_MAX_HOLES = 16, BOARD_MAX_CARDS = 72 };

/* What the last move did to a hole. */
typedef enum { MARK_NONE, MARK_LIFTED, MARK_LANDED, MARK_TAKEN } hole_mark;

typedef struct {
    char name[DURU_MOVE_SIZE];
    int count;
    char cards[BOARD_MAX_CARDS + 1]; /* bottom first */
    bool vaporised;
    hole_mark mark;
} board_hole;

typedef struct {
    duru_kind kind;
    int holes; /* on one side */
    board_hole sides[2][BOARD_MAX_HOLES];
    board_hole stores[2];
    int in_hand; /* lifted, and not yet dropped */
    bool finished;
    duru_side turn;
} board_view;

/* How to draw it. */
typedef struct {
    bool colour, unicode;
    duru_side seat;         /* the side at the bottom */
    const char *players[2]; /* who plays each side; may be NULL */
} board_style;

/* The game as it stands, with its last move marked. */
void board_from_game(board_view *board, const duru_game *game);
void board_clear_marks(board_view *board);
/* Takes one step of a move, and marks it. */
void board_apply(board_view *board, const duru_event *event);

/* What suits `stream`, from South's seat. */
board_style board_style_for(FILE *stream);
/* In under 80 columns. */
void board_print(const board_view *board, const board_style *style, FILE *stream);

#endif
