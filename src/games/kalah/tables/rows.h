/* Numbering the ways to fill one row of pits.
 *
 * A row's *number* is the sum over k, from 1 to the pits, of C(S + k - 1, k), where S is the seeds
 * in the last k pits. Rows with fewer seeds come first, and a move that stays in its row raises it.
 *
 * Such a move is *quiet*. A row's *level* is the length of the longest run of quiet moves from it,
 * were nothing ever captured, and its *rank* is its place among the rows with as many seeds, by
 * level and then by number. So no row's value rests on another of its level, and retrograde
 * analysis can solve a whole run of ranks at once. */
#ifndef GAMES_KALAH_TABLES_ROWS_H
#define GAMES_KALAH_TABLES_ROWS_H

#include "games/kalah/rules/sowing.h"

enum {
    ROW_NUMBER_BITS = 28,
    ROW_NUMBER_LIMIT = 1 << ROW_NUMBER_BITS, /* a number from here up means only "too great" */
    ROW_RANK_LIMIT = 1 << 24,
    KALAH_TABLE_MAX_SEEDS = 96,
};

typedef struct {
    int pits;
    uint32_t term[KALAH_MAX_PITS][KALAH_MAX_SEEDS + 1]; /* by first pit and S; else 0 */
} row_numbering;

void row_numbering_init(row_numbering *numbering, int pits);

typedef struct {
    uint32_t number;
    int seeds;
} numbered_row;

static inline numbered_row kalah_number_row(const row_numbering *numbering,
                                            const kalah_board *board, int row) {
    const uint64_t sums = __builtin_bswap64(board->half[row] << 8) * 0x0101010101010101U;
    uint32_t number = 0;
    for (int pit = 0; pit < KALAH_VECTOR_PITS; pit++) {
        number += numbering->term[pit][(uint8_t)(sums >> (8 * (KALAH_VECTOR_PITS - 1 - pit)))];
    }
    return (numbered_row){number, (uint8_t)(sums >> (8 * (KALAH_VECTOR_PITS - 1)))};
}

static inline numbered_row kalah_wide_number_row(const row_numbering *numbering,
                                                 const kalah_wide_board *board, int row) {
    numbered_row numbered = {0};
    for (int pit = numbering->pits - 1; pit >= 0; pit--) {
        numbered.seeds += board->pit[row][pit];
        numbered.number += numbering->term[pit][numbered.seeds];
    }
    return numbered;
}

/* A row by itself has a pit in each lane. */
static inline uint32_t row_number(const row_numbering *numbering, bytes16 row) {
    uint32_t number = 0;
    for (int pit = numbering->pits - 1, seeds = 0; pit >= 0; pit--) {
        seeds += row[pit];
        number += numbering->term[pit][seeds];
    }
    return number;
}

static inline void kalah_wide_put_row(kalah_wide_board *board, int row, bytes16 pits) {
    for (int pit = 0; pit < KALAH_MAX_PITS; pit++) {
        board->pit[row][pit] = pits[pit];
    }
}

/* The lowest number of a row with so many seeds. */
static inline uint32_t rows_below(const row_numbering *numbering, int seeds) {
    return numbering->term[0][seeds];
}

/* Walks the rows with so many seeds from the highest number down. False after the last. */
bytes16 row_first(int pits, int seeds);
bool row_next(int pits, bytes16 *row);

/* What lifting a pit and sowing it does, as the rules of the game have it. */
typedef struct {
    bytes16 added; /* to the mover's row, modulo 256 */
    uint8_t last;  /* the last place */
    uint8_t stored;
    uint8_t dropped; /* into the other's row, round and round from its first pit */
} row_sowing;

typedef struct {
    row_numbering numbering;
    row_sowing sowings[KALAH_TABLE_MAX_SEEDS + 1][KALAH_MAX_PITS]; /* by count and pit */
    int ranked;      /* the two below are known for rows with fewer seeds than this */
    uint32_t *rank;  /* by number */
    uint16_t *level; /* by number */
} row_order;

void row_order_init(row_order *order, int pits);
void row_order_free(row_order *order);
/* Ranks the rows with up to so many seeds. False if memory ran out. */
bool row_order_extend(row_order *order, int seeds);

static inline uint32_t row_rank(const row_order *order, bytes16 row) {
    return order->rank[row_number(&order->numbering, row)];
}

#endif
