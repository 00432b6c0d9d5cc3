/* Amounts of search work, as proof numbers and node counts. They are integers so that a search on
 * one thread visits the same nodes on every machine, which the book's promise rests on. */
#ifndef GAMES_HAWALIS_SOLVE_PROOF_NUMBER_H
#define GAMES_HAWALIS_SOLVE_PROOF_NUMBER_H

#include "base/minmax.h"

typedef uint64_t effort;

enum { EFFORT_FRACTION_BITS = 10, EFFORT_NODE = 1 << EFFORT_FRACTION_BITS };

/* Sums stop growing at EFFORT_MOST, well short of what stands for "cannot be done". */
#define EFFORT_MOST ((effort)1 << 54)
#define EFFORT_NEVER ((effort)1 << 59)

/* Sixteen bits: a power of 2 above a 10-bit fraction. Read as a number, that is close to
 * 1024 x log2(nodes), so the net's logarithms unpack the same way. Less than a node packs as one.
 */
static inline uint16_t effort_pack(effort amount) {
    amount = amount < EFFORT_NODE ? EFFORT_NODE : amount;
    int power = 63 - __builtin_clzll(amount) - EFFORT_FRACTION_BITS;
    return (uint16_t)((effort)power * EFFORT_NODE + (amount >> power) - EFFORT_NODE);
}

static inline effort effort_unpack(int packed) {
    return (effort)(EFFORT_NODE + packed % EFFORT_NODE) << (packed / EFFORT_NODE);
}

#endif
