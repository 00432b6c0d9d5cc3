/* Solving a rectangle of one class. */
#ifndef GAMES_KALAH_TABLES_TILE_H
#define GAMES_KALAH_TABLES_TILE_H

#include "games/kalah/tables/move_table.h"

enum { TILE_MOVERS = 128, TILE_OTHERS = 2048 };

/* The rows with so many seeds, from one rank up to but not including another. */
typedef struct {
    int seeds;
    uint32_t first, end;
} row_span;

/* The layers so far, each whole in memory, and last the one being solved, which begins as zeros. */
typedef struct {
    const kalah_tables *tables;
    uint8_t *layers[KALAH_LAYERS];
} layer_stack;

/* One thread's scratch space. */
typedef struct {
    /* By the mover's row and the other's: the least that a move leaves to the other. The padding
     * keeps a column out of a single cache set. */
    uint8_t conceded[TILE_MOVERS][TILE_OTHERS + 64];
    uint8_t gathered[TILE_OTHERS];
    uint32_t ranks[TILE_OTHERS];
} tile_scratch;

/* First, for whole lines of a class: the shares that finished games and extra turns give. */
void tile_begin_lines(const layer_stack *stack, int mover_seeds, row_span others);

/* Then the moves that pass the turn. The positions that their quiet moves lead to must be solved.
 */
void tile_solve(const layer_stack *stack, tile_scratch *scratch, row_span movers, row_span others);
/* Or all the moves, where they are avalanches. */
void tile_solve_avalanches(const layer_stack *stack, row_span movers, row_span others);

#endif
