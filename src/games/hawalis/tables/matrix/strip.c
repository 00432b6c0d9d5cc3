#include "games/hawalis/tables/matrix/strip.h"

#include "base/simd.h"

/* Swaps the upper `size` bits of each group in `low` with the lower ones in `high`. */
KERNEL void swap_corners(slice_words *low, slice_words *high, unsigned size) {
    uint64_t lower_bits = UINT64_MAX / (((uint64_t)1 << size) + 1);
    slice_words differing = ((*low >> size) ^ *high) & lower_bits;
    *high ^= differing;
    *low ^= differing << size;
}

/* Three of a transposition's six rounds, on eight slices that stay in registers. */
KERNEL void swap_eight(slice *first, size_t stride) {
    slice_words held[8];
#pragma GCC unroll 8
    for (size_t i = 0; i < 8; i++) {
        held[i] = first[i * stride].words;
    }
#pragma GCC unroll 3
    for (unsigned round = 0; round < 3; round++) {
        size_t gap = (size_t)1 << round;
#pragma GCC unroll 8
        for (size_t i = 0; i < 8; i++) {
            if (!(i & gap)) {
                swap_corners(&held[i], &held[i + gap], (unsigned)(gap * stride));
            }
        }
    }
#pragma GCC unroll 8
    for (size_t i = 0; i < 8; i++) {
        first[i * stride].words = held[i];
    }
}

/* Transposes four squares of 64 by 64 bits, one in each word of 64 slices. */
KERNEL void transpose(slice *square) {
    for (size_t i = 0; i < 8; i++) {
        swap_eight(square + i, 8);
    }
    for (size_t i = 0; i < 8; i++) {
        swap_eight(square + 8 * i, 1);
    }
}

/* A strip is more streams than a processor follows by itself. Each cell of a cache line fetches
 * the next line for a quarter of the lanes. */
KERNEL void prefetch_next_line(const cell *const *rows, size_t at, size_t width) {
    enum { SHARE = STRIP_LANES / CELLS_A_LINE, AHEAD = 2 * CELLS_A_LINE };
    for (size_t i = 0; i < SHARE && at + AHEAD < width; i++) {
        __builtin_prefetch(rows[at % CELLS_A_LINE * SHARE + i] + at + AHEAD);
    }
}

KERNEL void strip_load_opposite_kernel(slice *slices, const cell *const *rows, size_t width) {
    for (size_t at = 0; at < width; at++, slices += CELL_BITS) {
        prefetch_next_line((const cell *const *)rows, at, width);
        for (size_t i = 0; i < CELL_BITS; i++) {
            slices[i].half[0] = cell_opposite(rows[i][at]);
            slices[i].half[1] = cell_opposite(rows[i + CELL_BITS][at]);
        }
        transpose(slices);
    }
}

KERNEL void strip_store_kernel(cell *const *rows, slice *slices, size_t width) {
    for (size_t at = 0; at < width; at++, slices += CELL_BITS) {
        prefetch_next_line((const cell *const *)rows, at, width);
        transpose(slices);
        for (size_t i = 0; i < CELL_BITS; i++) {
            rows[i][at] = slices[i].half[0];
            rows[i + CELL_BITS][at] = slices[i].half[1];
            slices[i].words = (slice_words){0};
        }
    }
}

KERNEL void strip_choose_kernel(slice *best, const slice *after, slice_links links,
                                const slice *lanes) {
    slice_words mask = lanes->words;
    for (size_t i = 0; i < links.count; i++) {
        best[links.items[i].from].words |= after[links.items[i].to].words & mask;
    }
}

DISPATCH_VOID(strip_load_opposite,
              (slice * slices, const cell *const rows[STRIP_LANES], size_t width),
              (slices, rows, width))
DISPATCH_VOID(strip_store, (cell *const rows[STRIP_LANES], slice *slices, size_t width),
              (rows, slices, width))
DISPATCH_VOID(strip_choose,
              (slice * best, const slice *after, slice_links links, const slice *lanes),
              (best, after, links, lanes))

typedef struct {
    cell *to;
    const cell *from;
    size_t rows, bits;
} transposition;

/* One square after another along a strip: a slice is two cells of a row of the result. */
KERNEL void transpose_strip_kernel(const transposition *job, size_t strip) {
    const size_t from_width = cells_for(job->bits);
    const size_t to_width = cells_for(job->rows);
    const size_t lanes = task_end(strip, job->rows, STRIP_LANES) - strip * STRIP_LANES;
    const cell *from = job->from + strip * STRIP_LANES * from_width;
    for (size_t at = 0; at < from_width; at++) {
        slice square[CELL_BITS];
        for (size_t lane = 0; lane < STRIP_LANES; lane++) {
            square[lane % CELL_BITS].half[lane / CELL_BITS] =
                lane < lanes ? from[lane * from_width + at] : (cell){0, 0};
        }
        transpose(square);
        for (size_t bit = at * CELL_BITS; bit < task_end(at, job->bits, CELL_BITS); bit++) {
            cell *to = job->to + bit * to_width + 2 * strip;
            to[0] = square[bit % CELL_BITS].half[0];
            if (lanes > CELL_BITS) {
                to[1] = square[bit % CELL_BITS].half[1];
            }
        }
    }
}

static void transpose_strip(const transposition *job, size_t strip);
DISPATCH_VOID(transpose_strip, (const transposition *job, size_t strip), (job, strip))

static void transpose_task(void *context, int worker, size_t task) {
    (void)worker;
    transpose_strip(context, task);
}

void matrix_transpose(cell *to, const cell *from, size_t rows, size_t bits, thread_pool *pool) {
    transposition job = {to, from, rows, bits};
    pool_run(pool, tasks_for(rows, STRIP_LANES), 0, transpose_task, &job);
}
