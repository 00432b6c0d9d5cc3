/* Amounts of search work, as proof numbers and node counts. They are integers so that a search on
 * one thread visits the same nodes on every machine, which the book's promise rests on. */
#ifndef GAMES_HAWALIS_SOLVE_PROOF_NUMBER_H
#define GAMES_HAWALIS_SOLVE_PROOF_NUMBER_H

#include "base/minmax.h"

typedef uint64_t proof_number;

enum { PN_FRACTION_BITS = 10, PN_NODE = 1 << PN_FRACTION_BITS };

/* Sums stop growing at PN_MOST, well short of what stands for "cannot be done". */
#define PN_MOST ((proof_number)1 << 54)
#define PN_INFINITE ((proof_number)1 << 59)

/* The work from which a search counts as long. It is more than the book promises. */
#define PN_LONG ((proof_number)PN_NODE << 17)

/* Sixteen bits: a power of 2 above a 10-bit fraction. Read as a number, that is close to
 * 1024 x log2(nodes), so the net's logarithms unpack the same way. Less than a node packs as one.
 */
static inline uint16_t pn_pack(proof_number amount) {
    amount = amount < PN_NODE ? PN_NODE : amount;
    int power = 63 - __builtin_clzll(amount) - PN_FRACTION_BITS;
    return (uint16_t)((proof_number)power * PN_NODE + (amount >> power) - PN_NODE);
}

static inline proof_number pn_unpack(int packed) {
    return (proof_number)(PN_NODE + packed % PN_NODE) << (packed / PN_NODE);
}

#endif
