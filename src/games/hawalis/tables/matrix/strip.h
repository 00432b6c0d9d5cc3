/* The builder's inner loops.
 *
 * The moves of the side that a class's rows stand for map whole rows to rows. For the other side's
 * moves a strip of 128 rows is turned on its side, which gives one vector, a slice, for each of
 * that side's arrangements; its moves then map whole slices to slices.
 *
 *     slice  | cell for lanes 0 to 63 | cell for lanes 64 to 127 |     (a lane is a row)
 */
#ifndef GAMES_HAWALIS_TABLES_MATRIX_STRIP_H
#define GAMES_HAWALIS_TABLES_MATRIX_STRIP_H

#include "games/hawalis/tables/cell.h"
#include "platform/thread_pool.h"

enum { STRIP_LANES = 2 * CELL_BITS, CELLS_A_LINE = 4 /* of the cache */ };

typedef uint64_t slice_words __attribute__((vector_size(32)));

typedef union {
    slice_words words;
    cell half[2];
} slice;

/* A move between two slices. */
typedef struct {
    uint32_t from, to;
} slice_link;

typedef struct {
    slice_link *items;
    size_t count;
} slice_links;

/* Turns rows of `width` cells into width * 64 slices, as the other player sees them. */
void strip_load_opposite(slice *slices, const cell *const rows[STRIP_LANES], size_t width);

/* Turns slices back into rows, and leaves the slices zero. */
void strip_store(cell *const rows[STRIP_LANES], slice *slices, size_t width);

/* In the given lanes, lets each link's `from` in `best` choose its `to` in `after`. */
void strip_choose(slice *best, const slice *after, slice_links links, const slice *lanes);

/* Copies a matrix of `rows` rows of `bits` bits into one of `bits` rows. */
void matrix_transpose(cell *to, const cell *from, size_t rows, size_t bits, thread_pool *pool);

/* Rows are met in an order that no processor foresees, and waiting for them would be most of the
 * work. So each is fetched while this many before it are worked on. */
static inline size_t rows_ahead(size_t width) {
    return 1 + 16 / (width / CELLS_A_LINE + 1);
}

/* GCC drops a call that does nothing but prefetch, unless it is inlined first. */
#define PREFETCHER static inline __attribute__((always_inline)) void

PREFETCHER row_prefetch(const cell *row, size_t width) {
    for (size_t at = 0; at < width; at += CELLS_A_LINE) {
        __builtin_prefetch(row + at, 0, 2);
    }
    __builtin_prefetch(row + width - 1, 0, 2);
}

/* Where `mask` is set, `best` is the better of `so_far` and a move to the opponent's `after`.
 * Elsewhere it is `so_far`, which may be `best` itself. */
static inline void row_choose(cell *best, const cell *so_far, const cell *after, const cell *mask,
                              size_t width) {
    for (size_t at = 0; at < width; at++) {
        best[at] = so_far[at] | (cell_opposite(after[at]) & mask[at]);
    }
}

static inline void row_of_draws(cell *row, size_t bits) {
    for (size_t at = 0; at < bits / CELL_BITS; at++) {
        row[at] = (cell){0, UINT64_MAX};
    }
    if (bits % CELL_BITS) {
        row[bits / CELL_BITS] = (cell){0, ((uint64_t)1 << bits % CELL_BITS) - 1};
    }
}

/* Makes `best` the better of itself and `other`. */
static inline void row_merge(cell *best, const cell *other, size_t width) {
    for (size_t at = 0; at < width; at++) {
        best[at] |= other[at];
    }
}

#endif
