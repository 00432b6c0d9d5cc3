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
