#include "games/kalah/tables/rows.h"

#include <stdlib.h>
#include <string.h>

/* Pascal's rule: C(S + k - 1, k) = C(S + k - 2, k) + C(S + k - 2, k - 1). */
void row_numbering_init(row_numbering *numbering, int pits) {
    memset(numbering, 0, sizeof *numbering);
    numbering->pits = pits;
    for (int pit = pits - 1; pit >= 0; pit--) {
        uint32_t *term = numbering->term[pit];
        for (int seeds = 1; seeds <= KALAH_MAX_SEEDS; seeds++) {
            uint32_t sum = term[seeds - 1] + (pit + 1 < pits ? numbering->term[pit + 1][seeds] : 1);
            term[seeds] = sum < ROW_NUMBER_LIMIT ? sum : ROW_NUMBER_LIMIT;
        }
    }
}

bytes16 row_first(int pits, int seeds) {
    bytes16 row = {0};
    row[pits - 1] = (uint8_t)seeds;
    return row;
}

bool row_next(int pits, bytes16 *row) {
    for (int pit = pits - 1; pit > 0; pit--) {
        const uint8_t held = (*row)[pit];
        if (held) {
            (*row)[pit] = 0;
            (*row)[pits - 1] = (uint8_t)(held - 1);
            (*row)[pit - 1]++;
            return true;
        }
    }
    return false;
}

static row_sowing sowing_of(int pits, int pit, int count) {
    const kalah_wide_rules rules = {.pits = pits};
    kalah_wide_board board = {0};
    board.pit[KALAH_MOVER][pit] = (uint16_t)count;
    row_sowing sowing = {.last = (uint8_t)kalah_wide_sow(&rules, &board, pit)};
    sowing.stored = (uint8_t)board.store[KALAH_MOVER];
    sowing.dropped = (uint8_t)kalah_wide_row_seeds(&board, KALAH_OTHER);
    for (int lane = 0; lane < pits; lane++) {
        sowing.added[lane] = (uint8_t)(board.pit[KALAH_MOVER][lane] - (lane == pit ? count : 0));
    }
    return sowing;
}

void row_order_init(row_order *order, int pits) {
    memset(order, 0, sizeof *order);
    row_numbering_init(&order->numbering, pits);
    for (int count = 1; count <= KALAH_TABLE_MAX_SEEDS; count++) {
        for (int pit = 0; pit < pits; pit++) {
            order->sowings[count][pit] = sowing_of(pits, pit, count);
        }
    }
}

void row_order_free(row_order *order) {
    free(order->rank);
    free(order->level);
}

static int level_of(const row_order *order, bytes16 row) {
    int level = 0;
    for (int pit = 0; pit < order->numbering.pits; pit++) {
        const row_sowing *sowing = &order->sowings[row[pit]][pit];
        if (row[pit] && !sowing->stored) {
            int below = order->level[row_number(&order->numbering, row + sowing->added)];
            level = below >= level ? below + 1 : level;
        }
    }
    return level;
}

static void rank_rows(row_order *order, int seeds) {
    /* Each quiet move takes a seed at least one pit nearer to the store. */
    enum { LEVELS = KALAH_TABLE_MAX_SEEDS * KALAH_MAX_PITS };
    const int pits = order->numbering.pits;
    const uint32_t first = rows_below(&order->numbering, seeds);
    uint32_t next_rank[LEVELS + 1] = {0};
    const uint32_t end = rows_below(&order->numbering, seeds + 1);
    uint32_t number = end;
    bytes16 row = row_first(pits, seeds);
    do {
        int level = level_of(order, row);
        order->level[--number] = (uint16_t)level;
        next_rank[level + 1]++;
    } while (row_next(pits, &row));
    for (int level = 1; level <= LEVELS; level++) {
        next_rank[level] += next_rank[level - 1];
    }
    for (number = first; number < end; number++) {
        order->rank[number] = next_rank[order->level[number]]++;
    }
}

bool row_order_extend(row_order *order, int seeds) {
    if (seeds < order->ranked) {
        return true;
    }
    const size_t rows = rows_below(&order->numbering, seeds + 1);
    uint32_t *rank = realloc(order->rank, rows * sizeof *rank);
    order->rank = rank ? rank : order->rank;
    uint16_t *level = realloc(order->level, rows * sizeof *level);
    order->level = level ? level : order->level;
    if (!rank || !level) {
        return false;
    }
    for (; order->ranked <= seeds; order->ranked++) {
        rank_rows(order, order->ranked);
    }
    return true;
}
