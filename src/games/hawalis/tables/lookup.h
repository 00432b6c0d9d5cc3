/* Looking positions up from inside a search, on any number of threads at once.
 *
 * Locating a position starts its fetch from memory, so locate several before reading the first.
 * A read may find a file faulty: call duru_tables_status when the search ends. Nothing here may
 * run while the tables are being extended or built, and a place does not outlive that. */
#ifndef GAMES_HAWALIS_TABLES_LOOKUP_H
#define GAMES_HAWALIS_TABLES_LOOKUP_H

#include "duru/tables.h"
#include "engine/tables/table.h"
#include "games/hawalis/tables/cell.h"
#include "games/hawalis/tables/index.h"

typedef struct hawalis_tables {
    int reach;
    tablebase *base;
    table *classes;               /* by the mover's counters * SIDE_SUMS + the other's */
    uint64_t row_bits[SIDE_SUMS]; /* with padding, by the smaller side's counters */
    side_index index;
    hawalis_rules rules;
} hawalis_tables;

typedef struct {
    int class_number;
    uint64_t bit; /* counted through all the rows */
} hawalis_place;

/* NULL if `tables` is. It lasts as long as the handle. */
const hawalis_tables *hawalis_tables_of(const duru_tables *tables);

/* Every position with up to this many counters is at hand, unless a file proves faulty. */
static inline int hawalis_tables_reach(const hawalis_tables *tables) {
    return tables->reach;
}

static inline table *hawalis_class(const hawalis_tables *tables, int mover, int other) {
    return &tables->classes[mover * SIDE_SUMS + other];
}

static inline uint64_t hawalis_place_offset(hawalis_place place) {
    return place.bit / CELL_BITS * sizeof(cell);
}

/* By each side's counters and rank. */
static inline hawalis_place hawalis_place_of(const hawalis_tables *tables, int mover,
                                             uint32_t mover_rank, int other, uint32_t other_rank) {
    bool mover_is_big = mover > other;
    uint64_t row = mover_is_big ? mover_rank : other_rank;
    uint64_t bit = mover_is_big ? other_rank : mover_rank;
    uint64_t row_bits = tables->row_bits[mover_is_big ? other : mover];
    return (hawalis_place){mover * SIDE_SUMS + other, row * row_bits + bit};
}

/* `mover` and `other` are the counters on the two sides. */
static inline hawalis_place hawalis_tables_place(const hawalis_tables *tables,
                                                 const hawalis_board *board, int mover, int other) {
    return hawalis_place_of(tables, mover, side_rank(&tables->index, board->mover), other,
                            side_rank(&tables->index, board->other));
}

static inline void hawalis_tables_prefetch(const hawalis_tables *tables, hawalis_place place) {
    table_prefetch(&tables->classes[place.class_number], hawalis_place_offset(place));
}

static inline hawalis_place hawalis_tables_locate(const hawalis_tables *tables,
                                                  const hawalis_board *board, int mover,
                                                  int other) {
    const hawalis_place place = hawalis_tables_place(tables, board, mover, other);
    hawalis_tables_prefetch(tables, place);
    return place;
}

/* DURU_UNKNOWN if its class is not at hand, its file is faulty, or a side has no counters. */
static inline duru_value hawalis_tables_read(const hawalis_tables *tables, hawalis_place place) {
    const cell *values =
        table_at(&tables->classes[place.class_number], hawalis_place_offset(place));
    return values ? cell_value(values, place.bit % CELL_BITS) : DURU_UNKNOWN;
}

/* Both steps at once, for any board: a side with no counters has lost. */
static inline duru_value hawalis_tables_value(const hawalis_tables *tables,
                                              const hawalis_board *board) {
    int mover = hawalis_counters(board->mover);
    int other = hawalis_counters(board->other);
    if (!mover || !other) {
        return mover ? DURU_WIN : DURU_LOSS;
    }
    return hawalis_tables_read(tables, hawalis_tables_locate(tables, board, mover, other));
}

#endif
