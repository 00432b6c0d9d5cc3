/* A countdown: the distances of every position that two orbits make, found a ply at a time.
 *
 * A capture ends the count and takes its value from the tables. All else begins as a draw, and a
 * position's distance is the ply at which it turns into a win or a loss. A side that stands on its
 * orbit's frontier is held to draw, so a distance is exact only if its lines stay short of that. */
#ifndef GAMES_HAWALIS_TABLES_MATRIX_COUNTDOWN_H
#define GAMES_HAWALIS_TABLES_MATRIX_COUNTDOWN_H

#include "games/hawalis/tables/lookup.h"
#include "games/hawalis/tables/matrix/orbit.h"
#include "games/hawalis/tables/matrix/quiet_moves.h"

/* Which orbit is to move. Rows are for the first. */
enum { ROWS_MOVE = 0, BITS_MOVE = 1, COUNTDOWN_PLANES = 16 };

typedef struct {
    size_t row, bit;
} countdown_spot;

typedef struct {
    const side_orbit *orbits[2];
    quiet_moves quiet;
    size_t cells; /* of each matrix */
    cell *captures[2], *values[2], *next;
    /* Plane i holds bit i of each distance in Gray code, which changes one bit a ply. A cell's two
     * words are for ROWS_MOVE and BITS_MOVE. */
    cell *planes[COUNTDOWN_PLANES];
    int plies;
    bool finished; /* no later ply would change anything */
    /* By who moves: the longest win so far, and the first position that has it. */
    int longest_win[2];
    countdown_spot longest_at[2];
} countdown;

/* The orbits must not change until the countdown is freed, which it must be even after a failure:
 * DURU_NO_MEMORY, or the fault of a class that a capture leads to. */
duru_status countdown_init(countdown *count, const hawalis_tables *tables, const side_orbit *rows,
                           const side_orbit *bits, duru_error *error);
void countdown_free(countdown *count);

/* About what it takes with orbits of these sizes. */
uint64_t countdown_bytes(uint64_t rows, uint64_t bits);

/* Adds a ply. False if memory ran out, which changes nothing. */
bool countdown_advance(countdown *count);

/* 0 if the plies so far have not settled it. */
int countdown_distance(const countdown *count, int mover, countdown_spot spot);

#endif
