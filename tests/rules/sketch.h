/* A board of any of the three games as a front end would keep it, with no rules in it. */
#ifndef RULES_SKETCH_H
#define RULES_SKETCH_H

#include "duru/game.h"

enum { SKETCH_HOLES = 16, SKETCH_CARDS = 72 };

/* All by side, and then by hole. */
typedef struct {
    int count[2][SKETCH_HOLES];
    char cards[2][SKETCH_HOLES][SKETCH_CARDS + 1];
    bool vaporised[2][SKETCH_HOLES];
    int store[2];
} sketch;

sketch sketch_of(const duru_game *game);
/* The pieces on the board, stores included. */
int sketch_total(const sketch *board);

/* Applies the game's last events to the board before them, failing the test if one does not fit
 * it. Returns how many pieces left the game. */
int sketch_apply_events(sketch *board, const duru_game *game);

/* Fails the test unless the board is the game's. */
void assert_sketch_is(const sketch *board, const duru_game *game);

#endif
