/* Distances, worked out on demand for any position that the tables cover.
 *
 * A distance is the plies up to and including the next capture or the end of the game, with the
 * winner hurrying as far as keeps the win and the loser delaying. A winner who always shortens it
 * never repeats a position of that line, and so wins.
 *
 * A finder keeps its last piece of work, which covers the play that follows up to the next capture.
 * It belongs to one thread at a time; the tables must outlive it, and may grow between calls. */
#ifndef GAMES_HAWALIS_TABLES_DISTANCE_H
#define GAMES_HAWALIS_TABLES_DISTANCE_H

#include "games/hawalis/tables/lookup.h"

enum {
    DISTANCE_UNKNOWN = 0, /* a draw has none; or it would take more memory than is allowed */
    /* Enough for every position of up to 10 counters on 7 columns, and for nearly all with more.
     * Time goes with memory: a search that uses this much takes seconds. */
    DISTANCE_DEFAULT_MEMORY = 256 << 20,
};

typedef struct distance_finder distance_finder;

typedef struct {
    duru_value value; /* for the side to move */
    int distance;
} table_verdict;

/* A move's distance counts the move itself. */
typedef struct {
    int move; /* a hole, or HAWALIS_PASS */
    table_verdict verdict;
} table_move;

/* 0 bytes are the default. NULL if memory ran out. */
distance_finder *distance_finder_new(const hawalis_tables *tables, uint64_t memory);
void distance_finder_free(distance_finder *finder);

/* Both sides must have counters. These fail with DURU_NOT_FOUND or DURU_DAMAGED if the tables lack
 * the position or one that it needs. */
duru_status distance_of(distance_finder *finder, const hawalis_board *board, table_verdict *verdict,
                        duru_error *error);

/* Every legal move, best first: the quickest win, a draw, the slowest loss. */
duru_status distance_of_moves(distance_finder *finder, const hawalis_board *board,
                              table_move moves[HAWALIS_MAX_HOLES], size_t *count,
                              duru_error *error);

/* The first of those, for less work. Where the distance is not known it only keeps the value. */
duru_status distance_best_move(distance_finder *finder, const hawalis_board *board,
                               table_move *best, duru_error *error);

#endif
