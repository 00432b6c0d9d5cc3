/* A Hawalis position in 96 bits that no other position shares, for transposition tables and files.
 */
#ifndef GAMES_HAWALIS_RULES_KEY_H
#define GAMES_HAWALIS_RULES_KEY_H

#include "base/bits.h"
#include "base/random.h"
#include "games/hawalis/rules/sowing.h"

enum { HAWALIS_SIDE_KEY_BITS = HAWALIS_MAX_COUNTERS + HAWALIS_MAX_HOLES };

/* Each side in unary, from the lowest bit: for each of the 16 lanes, a 0 a counter and then a 1.
 *
 *     2,0,1,0,...   is   ...1 10 1 100
 */
typedef struct {
    uint64_t mover, other;
} hawalis_key;

static inline uint64_t hawalis_side_key(hawalis_side side) {
    const uint64_t ones = 0x0101010101010101U;
    /* Multiplying by `ones` turns bytes into their running totals: the places of the 1 bits. */
    uint64_t low = (side.half[0] + ones) * ones;
    uint64_t high = (side.half[1] + ones + (low >> 56)) * ones;
    uint64_t key = 0;
    for (int shift = 0; shift < 64; shift += 8) {
        key |= (uint64_t)1 << (low >> shift & 63) | (uint64_t)1 << (high >> shift & 63);
    }
    return key >> 1;
}

/* `key` must be one that hawalis_side_key gave. */
static inline hawalis_side hawalis_side_of_key(uint64_t key) {
    hawalis_side side;
    for (int hole = 0; hole < HAWALIS_MAX_HOLES; hole++) {
        side.hole[hole] = (uint8_t)lowest_bit(key);
        key >>= side.hole[hole] + 1;
    }
    return side;
}

static inline hawalis_key hawalis_key_of(const hawalis_board *board) {
    return (hawalis_key){hawalis_side_key(board->mover), hawalis_side_key(board->other)};
}

static inline hawalis_board hawalis_board_of_key(hawalis_key key) {
    return (hawalis_board){hawalis_side_of_key(key.mover), hawalis_side_of_key(key.other)};
}

static inline bool hawalis_same_key(hawalis_key a, hawalis_key b) {
    return ((a.mover ^ b.mover) | (a.other ^ b.other)) == 0;
}

/* The 96 bits without gaps: the low 64, which are never 0, and the high 32. */
static inline uint64_t hawalis_key_low(hawalis_key key) {
    return key.mover | key.other << HAWALIS_SIDE_KEY_BITS;
}

static inline uint32_t hawalis_key_high(hawalis_key key) {
    return (uint32_t)(key.other >> (64 - HAWALIS_SIDE_KEY_BITS));
}

static inline hawalis_key hawalis_key_join(uint64_t low, uint32_t high) {
    return (hawalis_key){low & (((uint64_t)1 << HAWALIS_SIDE_KEY_BITS) - 1),
                         low >> HAWALIS_SIDE_KEY_BITS | (uint64_t)high
                                                            << (64 - HAWALIS_SIDE_KEY_BITS)};
}

/* The counters on both sides. */
static inline int hawalis_key_counters(hawalis_key key) {
    return 2 * (64 - HAWALIS_MAX_HOLES) - __builtin_clzll(key.mover) - __builtin_clzll(key.other);
}

static inline uint64_t hawalis_key_hash(hawalis_key key) {
    return scramble(key.mover * 0x9e3779b97f4a7c15U + (key.other << 16 | key.other >> 48));
}

#endif
