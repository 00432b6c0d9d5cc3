/* Seeded random numbers and hashing, the same on every machine. */
#ifndef BASE_RANDOM_H
#define BASE_RANDOM_H

#include <stdint.h>

/* A one-to-one scramble of 64 bits: the finaliser of SplitMix64. */
static inline uint64_t scramble(uint64_t bits) {
    bits = (bits ^ (bits >> 30)) * 0xbf58476d1ce4e5b9U;
    bits = (bits ^ (bits >> 27)) * 0x94d049bb133111ebU;
    return bits ^ (bits >> 31);
}

typedef struct {
    uint64_t state;
} random_stream;

/* Streams of one seed with different `purpose`s are unrelated. */
static inline random_stream random_from(uint64_t seed, uint64_t purpose) {
    return (random_stream){scramble(scramble(seed + 1) + purpose)};
}

static inline uint64_t random_next(random_stream *stream) {
    stream->state += 0x9e3779b97f4a7c15U;
    return scramble(stream->state);
}

/* From 0 to bound - 1. The bias is below 2^-32. */
static inline uint32_t random_below(random_stream *stream, uint32_t bound) {
    return (uint32_t)(random_next(stream) % bound);
}

/* From 0 up to, but not including, 1. */
static inline double random_fraction(random_stream *stream) {
    return (double)(random_next(stream) >> 11) * 0x1p-53;
}

#endif
