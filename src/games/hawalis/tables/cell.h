/* The values of a class, which is every position of so many counters against so many, as a matrix.
 *
 * A row is an arrangement of the side with more counters, or of the side that waits if they have
 * as many. A bit is an arrangement of the other side. Rows are whole cells, padded with zeros:
 *
 *     cell  |      word 0: the mover wins      |  word 1: the mover does not lose  |
 *           | 64 arrangements, lowest bit first |          the same 64              |
 *
 * So the better of two values is their OR, and all zeros, a loss, is the value of having no move.
 */
#ifndef GAMES_HAWALIS_TABLES_CELL_H
#define GAMES_HAWALIS_TABLES_CELL_H

#include "duru/base.h"

typedef uint64_t cell __attribute__((vector_size(16)));

enum { CELL_BITS = 64, CELL_WINS = 0, CELL_HOLDS = 1 };

static inline size_t cells_for(uint64_t bits) {
    return (size_t)((bits + CELL_BITS - 1) / CELL_BITS);
}

/* The same results as the other player sees them. */
static inline cell cell_opposite(cell values) {
    return ~(cell){values[CELL_HOLDS], values[CELL_WINS]};
}

static inline duru_value cell_value(const cell *values, unsigned bit) {
    return (duru_value)(DURU_LOSS - ((*values)[CELL_WINS] >> bit & 1) -
                        ((*values)[CELL_HOLDS] >> bit & 1));
}

#endif
