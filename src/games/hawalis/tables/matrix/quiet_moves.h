/* Quiet moves on a matrix with a row for each arrangement of a big side and a bit for each of a
 * small one: the small side's moves as links between slices, and room for each thread to work. */
#ifndef GAMES_HAWALIS_TABLES_MATRIX_QUIET_MOVES_H
#define GAMES_HAWALIS_TABLES_MATRIX_QUIET_MOVES_H

#include "games/hawalis/tables/matrix/family.h"
#include "games/hawalis/tables/matrix/strip.h"

typedef struct {
    slice *after; /* a strip of the values that moves lead to */
    slice *best;  /* a strip of the best found; zero between tasks */
    cell *rows;   /* a row for each lane */
    cell *spare;  /* a row for idle lanes to write to */
} thread_scratch;

typedef struct {
    size_t width;               /* of a row */
    slice_links moves[ENDINGS]; /* the small side's */
    /* A row for each ending: where a big side's move that ends so goes on without a capture. */
    cell *quiet_rows;
    const cell *lost; /* a row of losses */
    thread_scratch *scratches;
    void *memory;
    size_t memory_bytes;
} quiet_moves;

/* Each scratch's `after` has at least `after_slices`. False if memory ran out; `quiet` must be
 * freed either way. */
bool quiet_moves_init(quiet_moves *quiet, const side_graph *small, size_t after_slices,
                      int threads);
void quiet_moves_free(quiet_moves *quiet);
uint64_t quiet_moves_bytes(uint64_t width, uint64_t after_slices, int threads);

/* The better of `so_far` and the big side's move `step` to the row `after`, where that is quiet. */
static inline void choose_big_move(const quiet_moves *quiet, cell *best, const cell *so_far,
                                   side_step step, const cell *after) {
    row_choose(best, so_far, after, quiet->quiet_rows + step_ending(step) * quiet->width,
               quiet->width);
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
void choose_small_moves(const quiet_moves *quiet, const thread_scratch *scratch, row_batch *batch);

/* The lanes whose set of `endings` has `ending`; false if there are none. */
bool lanes_with_ending(slice *lanes, const uint8_t endings[STRIP_LANES], int ending);

#endif
