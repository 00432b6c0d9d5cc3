/* Plain minimax over the reference rules, and the small boards that it can solve. */
#ifndef KALAH_MINIMAX_H
#define KALAH_MINIMAX_H

#include "support/test.h"

/* The mover's final lead in an unfinished game: after `move`, or if that is NULL the best. */
int minimax_margin(const duru_game *game, const char *move);

/* Calls `check` on seeded boards of every width, under every setting. `context` is passed on. */
void for_small_boards(void (*check)(duru_game *game, void *context), void *context);

#endif
