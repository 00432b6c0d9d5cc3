/* The oracle: plain value iteration over every position that the reference rules can reach. It
 * shares nothing with the solver, and suits up to four or five cards. */
#ifndef KALAWACKI_ITERATION_H
#define KALAWACKI_ITERATION_H

#include "games/kalawacki/rules/board.h"

/* The mover's expected result after each legal move, by its hole, and face. */
typedef struct {
    double after[KALAWACKI_ROW][KALAWACKI_FACES];
    double of_move[KALAWACKI_ROW];
    double best;
} iterated_values;

iterated_values iterate_values(const duru_game *game);

#endif
