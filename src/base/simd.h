/* Sixteen bytes as one vector. Arithmetic and comparison are the compiler's own; here is the little
 * that it cannot express, in the baseline instructions of each target. */
#ifndef BASE_SIMD_H
#define BASE_SIMD_H

#include <stdint.h>

#if defined(__SSE2__)
#include <emmintrin.h>
#elif defined(__aarch64__)
#include <arm_neon.h>
#elif defined(__wasm_simd128__)
#include <wasm_simd128.h>
#endif

typedef uint8_t bytes16 __attribute__((vector_size(16)));
/* What a comparison gives: each lane all ones or all zeros. */
typedef int8_t flags16 __attribute__((vector_size(16)));

/* Bit i of the result is lane i's flag. */
static inline uint32_t flags_to_bits(flags16 flags) {
#if defined(__SSE2__)
    return (uint32_t)_mm_movemask_epi8((__m128i)flags);
#elif defined(__aarch64__)
    const bytes16 weights = {1, 2, 4, 8, 16, 32, 64, 128, 1, 2, 4, 8, 16, 32, 64, 128};
    uint8x16_t bits = (uint8x16_t)((bytes16)flags & weights);
    return vaddv_u8(vget_low_u8(bits)) | (uint32_t)vaddv_u8(vget_high_u8(bits)) << 8;
#elif defined(__wasm_simd128__)
    return (uint32_t)wasm_i8x16_bitmask((v128_t)flags);
#else
    uint32_t bits = 0;
    for (int lane = 0; lane < 16; lane++) {
        bits |= (uint32_t)(flags[lane] & 1) << lane;
    }
    return bits;
#endif
}

/* The sum of the lanes, which must be below 256. */
static inline int sum_bytes(bytes16 bytes) {
    typedef uint64_t halves __attribute__((vector_size(16)));
    halves half = (halves)bytes;
    return (int)(((half[0] + half[1]) * 0x0101010101010101U) >> 56);
}

static inline bytes16 least_bytes(bytes16 a, bytes16 b) {
#if defined(__SSE2__)
    return (bytes16)_mm_min_epu8((__m128i)a, (__m128i)b);
#else
    return a ^ ((a ^ b) & (bytes16)(b < a));
#endif
}

static inline bytes16 most_bytes(bytes16 a, bytes16 b) {
#if defined(__SSE2__)
    return (bytes16)_mm_max_epu8((__m128i)a, (__m128i)b);
#else
    return a ^ ((a ^ b) & (bytes16)(b > a));
#endif
}

typedef int16_t shorts8 __attribute__((vector_size(16)));
typedef int32_t ints4 __attribute__((vector_size(16)));

/* The lanes' products, with neighbours added. */
static inline ints4 multiply_pairs(shorts8 a, shorts8 b) {
#if defined(__SSE2__)
    return (ints4)_mm_madd_epi16((__m128i)a, (__m128i)b);
#elif defined(__wasm_simd128__)
    return (ints4)wasm_i32x4_dot_i16x8((v128_t)a, (v128_t)b);
#else
    return (ints4){a[0] * b[0] + a[1] * b[1], a[2] * b[2] + a[3] * b[3], a[4] * b[4] + a[5] * b[5],
                   a[6] * b[6] + a[7] * b[7]};
#endif
}

#endif
