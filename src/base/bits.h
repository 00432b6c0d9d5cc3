/* Small sets, held as the bits of a word. */
#ifndef BASE_BITS_H
#define BASE_BITS_H

#include <stdint.h>

/* `set` must not be empty. */
static inline int lowest_bit(uint64_t set) {
    return __builtin_ctzll(set);
}

/* Removes the lowest member of a set that is not empty, and returns it. */
static inline int pop_bit(uint32_t *set) {
    int member = __builtin_ctz(*set);
    *set &= *set - 1;
    return member;
}

/* Spelled out because baseline x86-64 has no such instruction, and the builtin becomes a call. */
static inline int count_bits(uint32_t set) {
    set -= (set >> 1) & 0x55555555U;
    set = (set & 0x33333333U) + ((set >> 2) & 0x33333333U);
    return (int)((((set + (set >> 4)) & 0x0f0f0f0fU) * 0x01010101U) >> 24);
}

#endif
