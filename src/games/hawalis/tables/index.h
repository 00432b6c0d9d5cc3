/* Numbering the arrangements of so many counters on one side, from 0 and without gaps.
 *
 * With s(i) counters in holes 0 to i, the rank is the sum of C(s(i) + i, i + 1) over every hole but
 * the last. The inner row weighs most, so arrangements of nearby rank share their inner row. */
#ifndef GAMES_HAWALIS_TABLES_INDEX_H
#define GAMES_HAWALIS_TABLES_INDEX_H

#include "games/hawalis/rules/sowing.h"

enum {
    SIDE_SUMS = HAWALIS_MAX_COUNTERS + 1,
    SIDE_MAX_ARRANGEMENTS = 1 << 28, /* ranks are good up to here */
};

typedef struct {
    int holes;
    uint64_t count[SIDE_SUMS]; /* arrangements, by counters */
    /* What holes 2i and 2i + 1 add to the rank, by s(2i) + SIDE_SUMS * s(2i + 1). */
    uint32_t weight[HAWALIS_MAX_HOLES / 2][SIDE_SUMS * SIDE_SUMS];
} side_index;

void side_index_init(side_index *index, int holes);

static inline uint32_t side_rank(const side_index *index, hawalis_side side) {
    typedef uint64_t halves __attribute__((vector_size(16)));
    typedef uint16_t pairs __attribute__((vector_size(16)));
    const uint64_t every_byte = 0x0101010101010101U; /* a product with it sums the bytes so far */
    uint64_t low = side.half[0] * every_byte;
    uint64_t high = (side.half[1] + (low >> 56)) * every_byte;
    pairs sums = (pairs)(halves){low, high};
    pairs keys = (sums & 0xff) + (sums >> 8) * SIDE_SUMS;
    uint32_t rank = 0;
#pragma GCC unroll 8
    for (int pair = 0; pair < HAWALIS_MAX_HOLES / 2; pair++) {
        rank += index->weight[pair][keys[pair]];
    }
    return rank;
}

hawalis_side side_at_rank(const side_index *index, int counters, uint32_t rank);

/* Steps to the arrangement of the next rank. The last one stays as it is. */
static inline void side_advance(hawalis_side *side) {
    uint32_t later = hawalis_occupied(*side) & ~1U;
    if (later) {
        int hole = __builtin_ctz(later);
        const bytes16 holes = {0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15};
        bytes16 gathered = (bytes16)(holes == (uint8_t)(hole - 1)) & (uint8_t)(side->hole[0] + 1);
        bytes16 one_fewer = (bytes16)(holes == (uint8_t)hole);
        side->lanes = (side->lanes & (bytes16)(holes != 0)) + gathered + one_fewer;
    }
}

#endif
