/* What the steps of solving a pair share: the small side's moves as links between slices, and room
 * for each thread to work in. */
#ifndef TABLES_HAWALIS_WORKSHOP_H
#define TABLES_HAWALIS_WORKSHOP_H

#include "tables/hawalis/pair.h"

typedef struct {
    slice *after; /* a strip of the values that moves lead to */
    slice *best;  /* a strip of the best found; zero between tasks */
    cell *rows;   /* a row for each lane */
    cell *spare;  /* a row for idle lanes to write to */
} workbench;

typedef struct {
    const class_pair *pair;
    size_t width; /* of a row */
    /* By ending: the small side's moves, and captures from it. A capture leads into the reduced
     * classes laid end to end, where slice 0 stands for having no counters. */
    slice_links moves[ENDINGS], captures[HAWALIS_MAX_COLUMNS];
    size_t reduced_start[SIDE_SUMS];
    /* A row for each ending: where a big side's move that ends so goes on without a capture. */
    cell *quiet;
    const cell *lost; /* a row of losses */
    workbench *benches;
    void *memory;
    size_t memory_bytes;
} workshop;

/* False if memory ran out; the workshop must be freed either way. */
bool workshop_init(workshop *shop, const class_pair *pair, int threads);
void workshop_free(workshop *shop);
uint64_t workshop_bytes(const side_index *index, int small, int threads);

/* The better of `so_far` and the big side's move `step` to the row `after`, where that is quiet. */
static inline void choose_big_move(const workshop *shop, cell *best, const cell *so_far,
                                   side_step step, const cell *after) {
    row_choose(best, so_far, after, shop->quiet + step_ending(step) * shop->width, shop->width);
}

/* Rows on their way through the small side's quiet moves. */
typedef struct {
    size_t count;
    const cell *big_to_move[STRIP_LANES];
    cell *small_to_move[STRIP_LANES];
    uint8_t exposed[STRIP_LANES];
} row_batch;

/* Overwrites each `small_to_move` with the best of the quiet moves to its `big_to_move`, which may
 * be the same row. */
void choose_small_moves(const workshop *shop, const workbench *bench, row_batch *batch);

/* The lanes whose set of `endings` has `ending`; false if there are none. */
bool lanes_with_ending(slice *lanes, const uint8_t endings[STRIP_LANES], int ending);

/* Step 1: gives every position the value of its best capture, or a loss if it has none. */
void value_captures(const workshop *shop, crew *team, uint64_t worth);

/* Step 2: settles the rows of the big side's core, with the small side to move. False if memory
 * ran out. */
bool settle_core(const workshop *shop, crew *team, uint64_t worth);

#endif
