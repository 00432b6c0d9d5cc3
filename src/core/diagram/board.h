/* A board as it is drawn, in a diagram or the terminal. It knows no rules: it is copied from a
 * game, and changed by that game's events. */
#ifndef CORE_DIAGRAM_BOARD_H
#define CORE_DIAGRAM_BOARD_H

#include "duru/game.h"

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
    int holes;     /* on one side */
    bool mirrored; /* so that sowing runs clockwise */
    board_hole sides[2][BOARD_MAX_HOLES];
    board_hole stores[2];
    int in_hand; /* lifted, and not yet dropped */
    bool finished;
    duru_side turn;
} board_view;

/* The game as it stands, with its last move marked. */
void board_from_game(board_view *board, const duru_game *game);
/* `hole` may be DURU_STORE. */
board_hole *board_hole_at(board_view *board, duru_side side, int hole);
void board_clear_marks(board_view *board);
/* Takes one step of a move, and marks it. */
void board_apply(board_view *board, const duru_event *event);

#endif
