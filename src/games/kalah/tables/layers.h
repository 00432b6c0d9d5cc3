/* Kalah's endgame tables. The stores have no bearing on the play to come, so a position is its two
 * rows, and its value is the mover's *share*: how many of the seeds in play he gets under best
 * play. It takes one byte. Finished games are in the tables too.
 *
 * A *layer* is the table of the positions with so many seeds in play. It holds one *class* for each
 * number of them in the other's row, from 0 up, and a class is a matrix, by the rows' ranks:
 *
 *                      mover's row  0 1 2 ...
 *     other's row 0                 . . .
 *                 1                 . . .
 */
#ifndef GAMES_KALAH_TABLES_LAYERS_H
#define GAMES_KALAH_TABLES_LAYERS_H

#include "duru/tables.h"
#include "engine/tables/table.h"
#include "games/kalah/tables/rows.h"

enum { KALAH_LAYERS = KALAH_TABLE_MAX_SEEDS + 1 };

typedef struct kalah_tables {
    kalah_wide_rules rules;
    kalah_rules *vector_rules; /* for avalanches, if the pits fit a vector; else NULL */
    int reach;                 /* every layer up to this one is at hand; -1 if none is */
    int most;                  /* the last layer that can be numbered */
    tablebase *base;
    uint32_t row_count[KALAH_LAYERS];                 /* by seeds */
    uint64_t class_start[KALAH_LAYERS][KALAH_LAYERS]; /* by the mover's seeds and the other's */
    row_order order;
    struct move_table *move_table; /* kept between builds; NULL before the first */
} kalah_tables;

/* Names and sizes the tables of `tablebase`, which must outlive the result. NULL if out of memory.
 */
kalah_tables *layers_new(const game_spec *spec, tablebase *base);
void layers_free(kalah_tables *tables);
/* Call when layers have come or gone. */
void layers_note_reach(kalah_tables *tables);

/* Tests the checksums of the files up to so many seeds. Faults are left on the tablebase. */
duru_status layers_check_files(kalah_tables *tables, int up_to, thread_pool *pool,
                               duru_error *error);

/* NULL if they are another game's. */
kalah_tables *kalah_tables_of(const duru_tables *tables);

/* Whether the game is over in every position of a class. */
static inline bool class_is_finished(const kalah_tables *tables, int mover_seeds, int other_seeds) {
    return mover_seeds == 0 || (other_seeds == 0 && !tables->rules.end_mover);
}

static inline table *layer_of(const kalah_tables *tables, int seeds) {
    return &tables->base->tables[seeds];
}

/* Where a line of a class begins in its layer. */
static inline uint64_t line_offset(const kalah_tables *tables, int mover_seeds, int other_seeds,
                                   uint32_t other_rank) {
    return tables->class_start[mover_seeds][other_seeds] +
           (uint64_t)other_rank * tables->row_count[mover_seeds];
}

/* Where a position within the reach lies in its layer. */
static inline uint64_t layer_offset(const kalah_tables *tables, numbered_row mover,
                                    numbered_row other) {
    const uint32_t *rank = tables->order.rank;
    return line_offset(tables, mover.seeds, other.seeds, rank[other.number]) + rank[mover.number];
}

/* The mover's share, or -1 if the board is beyond the reach or its file is faulty. */
int layers_share(const kalah_tables *tables, const kalah_wide_board *board);
/* The same after a legal move, for the player who makes it. */
int layers_move_share(const kalah_tables *tables, const kalah_wide_board *board, int pit);

static inline int seeds_in_play(const kalah_wide_board *board) {
    return kalah_wide_row_seeds(board, KALAH_MOVER) + kalah_wide_row_seeds(board, KALAH_OTHER);
}

/* The mover's final lead if he gets this share. */
static inline int margin_of_share(const kalah_wide_board *board, int share) {
    return kalah_wide_lead(board) + 2 * share - seeds_in_play(board);
}

#endif
