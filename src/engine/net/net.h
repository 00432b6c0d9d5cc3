/* Every game's net has the same design, which is that of a small NNUE:
 *
 *     features --> a row of input weights each --> their sum, rectified --> outputs
 *     (some of many)                                (the hidden units)
 *
 * Each stage of the game has its own output layer. All is in integers, so every machine gets the
 * same answers. A game passes a constant shape to the functions here, and the compiler turns their
 * loops into the vector instructions of its target. */
#ifndef ENGINE_NET_NET_H
#define ENGINE_NET_NET_H

#include "base/minmax.h"
#include "base/simd.h"
#include "duru/net.h"

enum { NET_MAX_UNITS = 256, NET_MAX_OUTPUTS = 3, NET_MAX_ACTIVE = 60 };
enum { NET_MAX_BYTES = 1 << 16 }; /* but for a big net */
enum { NET_BYTE_ZERO = 128 };

typedef struct {
    int features, most_active; /* in all, and in one position */
    int units, stages, outputs;
    /* What stands for 1.0 in an input weight or a unit, in an output weight, and in an output. */
    int unit_one, weight_one, output_one;
    /* Input weights are bytes, offset by NET_BYTE_ZERO, which halves the cache that they need. Word
     * i of a row has unit i in its low byte, and unit i + units / 2 in its high one. */
    bool packed;
} net_shape;

/* The input rows, then the output rows by stage and output, then a net_terms for each of those. */
typedef struct net_weights net_weights;

typedef struct {
    int32_t bias;
    int32_t direct; /* the weight of one number that goes past the hidden units */
} net_terms;

/* A position, as a net sees it. */
typedef struct {
    int stage, direct, count;
    uint16_t features[NET_MAX_ACTIVE];
} net_input;

/* A game's net, for its descriptor. */
typedef struct net_kind {
    const net_shape *shape;
    const net_shape *big_shape;    /* of a slower, wiser net that may be fitted; or NULL */
    const unsigned char *built_in; /* a net file, or NULL */
    const size_t *built_in_size;
    bool orders_moves_only; /* no estimate that people see comes from it */
    const struct net_teacher *teacher;
} net_kind;

/* Members of a net_kind. WebAssembly has no trainer, and is sent its nets. */
#ifdef __wasm__
#define NET_SOURCES(file, its_teacher) .teacher = NULL
#else
#define NET_SOURCES(file, its_teacher)                                                             \
    .built_in = (file), .built_in_size = &file##_size, .teacher = &(its_teacher)
#endif

/* The weights that the game takes, as duru/net.h says. If there are none, they are all 0. */
const net_weights *net_for(const duru_nets *nets, const duru_game *game);
/* Whether those have the big shape. */
bool net_is_big(const duru_nets *nets, const duru_game *game);
/* The built-in weights for the game's default rules. */
const net_weights *net_default(const net_kind *kind);

static inline const net_shape *net_shape_of(const net_kind *kind, bool big) {
    return big ? kind->big_shape : kind->shape;
}

KERNEL int net_row_words(const net_shape *shape) {
    return shape->packed ? shape->units / 2 : shape->units;
}

KERNEL const uint16_t *net_input_row(const net_shape *shape, const net_weights *net, int feature) {
    return (const uint16_t *)net + (size_t)feature * (size_t)net_row_words(shape);
}

/* `row` is stage * outputs + output. */
KERNEL const int16_t *net_output_row(const net_shape *shape, const net_weights *net, int row) {
    return (const int16_t *)net_input_row(shape, net, shape->features) + row * shape->units;
}

KERNEL const net_terms *net_terms_of(const net_shape *shape, const net_weights *net) {
    return (const net_terms *)net_output_row(shape, net, shape->stages * shape->outputs);
}

static inline size_t net_bytes(const net_shape *shape) {
    return (size_t)(shape->features * net_row_words(shape)) * sizeof(uint16_t) +
           (size_t)(shape->stages * shape->outputs) *
               ((size_t)shape->units * sizeof(int16_t) + sizeof(net_terms));
}

KERNEL void net_add_row(int words, uint16_t *restrict sums, const uint16_t *restrict row) {
    for (int i = 0; i < words; i++) {
        sums[i] = (uint16_t)(sums[i] + row[i]);
    }
}

/* Rows are summed as explicit vectors. Given a plain loop over the words, GCC merges pairs of rows
 * and then does not vectorise them, which is five times as slow. */
enum { NET_PART_WORDS = 16 };
typedef uint16_t net_part __attribute__((vector_size(2 * NET_PART_WORDS), aligned(2), may_alias));

/* Sums the words whole, and their high bytes apart. What the low bytes came to follows. */
KERNEL void net_sum_packed(const net_shape *shape, const net_weights *net, const uint16_t *features,
                           int count, uint16_t *restrict sums) {
    const int parts = shape->units / 2 / NET_PART_WORDS;
    net_part whole[NET_MAX_UNITS / 2 / NET_PART_WORDS] = {0};
    net_part high[NET_MAX_UNITS / 2 / NET_PART_WORDS] = {0};
    for (int i = 0; i < count; i++) {
        const net_part *row = (const net_part *)net_input_row(shape, net, features[i]);
#pragma GCC unroll 4
        for (int at = 0; at < parts; at++) {
            whole[at] += row[at];
            high[at] += row[at] >> 8;
        }
    }
    const uint16_t offsets = (uint16_t)(count * NET_BYTE_ZERO);
    for (int at = 0; at < parts; at++) {
        ((net_part *)sums)[at] = whole[at] - (high[at] << 8) - offsets;
        ((net_part *)sums)[parts + at] = high[at] - offsets;
    }
}

/* The hidden units before they are rectified. They are signed numbers, summed as unsigned ones so
 * that no file's weights can overflow them. */
KERNEL void net_sum(const net_shape *shape, const net_weights *net, const uint16_t *features,
                    int count, uint16_t *restrict sums) {
    if (shape->packed) {
        net_sum_packed(shape, net, features, count, sums);
        return;
    }
    net_part totals[NET_MAX_UNITS / NET_PART_WORDS] = {0};
    for (int i = 0; i < count; i++) {
        const net_part *row = (const net_part *)net_input_row(shape, net, features[i]);
#pragma GCC unroll 16
        for (int at = 0; at < shape->units / NET_PART_WORDS; at++) {
            totals[at] += row[at];
        }
    }
    for (int at = 0; at < shape->units / NET_PART_WORDS; at++) {
        ((net_part *)sums)[at] = totals[at];
    }
}

KERNEL int16_t net_rectified(uint16_t sum) {
    return (int16_t)((int16_t)sum > 0 ? (int16_t)sum : 0);
}

/* Whatever the weights, it stays small enough for a search to scale. */
KERNEL int net_output(const net_shape *shape, const net_weights *net, const uint16_t *sums, int row,
                      int direct) {
    enum { MOST = 1 << 17 };
    const int16_t *weights = net_output_row(shape, net, row);
    const net_terms *terms = &net_terms_of(shape, net)[row];
    uint32_t total = rectified_dot((const int16_t *)sums, weights, shape->units);
    total = (uint32_t)((int32_t)total / (shape->unit_one * shape->weight_one / shape->output_one));
    total += (uint32_t)terms->bias + (uint32_t)terms->direct * (uint32_t)direct;
    return max_int(-MOST, min_int((int32_t)total, MOST));
}

#endif
