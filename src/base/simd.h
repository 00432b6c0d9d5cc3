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
#elif defined(__aarch64__)
    return (bytes16)vminq_u8((uint8x16_t)a, (uint8x16_t)b);
#elif defined(__wasm_simd128__)
    return (bytes16)wasm_u8x16_min((v128_t)a, (v128_t)b);
#else
    return a ^ ((a ^ b) & (bytes16)(b < a));
#endif
}

static inline bytes16 most_bytes(bytes16 a, bytes16 b) {
#if defined(__SSE2__)
    return (bytes16)_mm_max_epu8((__m128i)a, (__m128i)b);
#elif defined(__aarch64__)
    return (bytes16)vmaxq_u8((uint8x16_t)a, (uint8x16_t)b);
#elif defined(__wasm_simd128__)
    return (bytes16)wasm_u8x16_max((v128_t)a, (v128_t)b);
#else
    return a ^ ((a ^ b) & (bytes16)(b > a));
#endif
}

/* The sum of max(a, 0) * b over `count` lanes, a multiple of 8, modulo 2^32. x86 compilers find the
 * instructions for the plain loop, at either width; the others widen each lane first. */
static inline uint32_t rectified_dot(const int16_t *a, const int16_t *b, int count) {
#if defined(__aarch64__)
    int32x4_t sums = vdupq_n_s32(0);
    for (int at = 0; at < count; at += 8) {
        const int16x8_t left = vmaxq_s16(vld1q_s16(a + at), vdupq_n_s16(0));
        const int16x8_t right = vld1q_s16(b + at);
        sums =
            vmlal_high_s16(vmlal_s16(sums, vget_low_s16(left), vget_low_s16(right)), left, right);
    }
    return vaddvq_u32(vreinterpretq_u32_s32(sums));
#elif defined(__wasm_simd128__)
    typedef uint32_t words4 __attribute__((vector_size(16)));
    words4 sums = {0};
    for (int at = 0; at < count; at += 8) {
        const v128_t left = wasm_i16x8_max(wasm_v128_load(a + at), wasm_i16x8_splat(0));
        sums += (words4)wasm_i32x4_dot_i16x8(left, wasm_v128_load(b + at));
    }
    return sums[0] + sums[1] + sums[2] + sums[3];
#else
    uint32_t sum = 0;
    for (int at = 0; at < count; at++) {
        sum += (uint32_t)((int16_t)(a[at] > 0 ? a[at] : 0) * b[at]);
    }
    return sum;
#endif
}

/* --- The processor's best instructions --- */

/* A function that is compiled into each of its callers, with that caller's instructions. */
#define KERNEL static inline __attribute__((always_inline))

/* Defines the function `name` as a call of `name##_kernel`. On x86-64 that is compiled twice, with
 * all that it inlines, and the copy for AVX2, BMI2 and POPCNT runs where the processor has them.
 * The compilers' own target_clones needs a loader feature that musl and sanitizers lack. */
#define DISPATCH(type, name, parameters, arguments)                                                \
    DISPATCH_BY(return, type, name, parameters, arguments)
#define DISPATCH_VOID(name, parameters, arguments) DISPATCH_BY(, void, name, parameters, arguments)

#ifdef __x86_64__
#define DISPATCH_BY(give, type, name, parameters, arguments)                                       \
    __attribute__((target("avx2,bmi,bmi2,popcnt"), flatten)) static type name##_avx2 parameters {  \
        give name##_kernel arguments;                                                              \
    }                                                                                              \
    __attribute__((noinline)) static type name##_sse2 parameters {                                 \
        give name##_kernel arguments;                                                              \
    }                                                                                              \
    type name parameters {                                                                         \
        give __builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi2")                      \
            ? name##_avx2 arguments                                                                \
            : name##_sse2 arguments;                                                               \
    }
#else
#define DISPATCH_BY(give, type, name, parameters, arguments)                                       \
    type name parameters {                                                                         \
        give name##_kernel arguments;                                                              \
    }
#endif

#endif
