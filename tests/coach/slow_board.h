/* Hawalis games as the reference rules hold them. */
#ifndef COACH_SLOW_BOARD_H
#define COACH_SLOW_BOARD_H

#include "duru/game.h"
#include "games/hawalis/reference/reference.h"

static inline reference_hawalis slow_board_of(const duru_game *game) {
    reference_hawalis board = {.columns = duru_game_holes(game) / 2,
                               .turn = (int)duru_game_turn(game)};
    for (duru_side side = DURU_SOUTH; side <= DURU_NORTH; side++) {
        for (int hole = 0; hole < duru_game_holes(game); hole++) {
            board.holes[side][hole] = duru_game_count(game, side, hole);
        }
    }
    return board;
}

static inline int slow_hole(const char *name) {
    return name[0] - (name[0] >= 'a' ? 'a' : 'A');
}

#endif
