/* Endgame tables made the slow and obvious way: a position and a ply at a time, on the reference
 * rules. They share no code with the real ones. */
#ifndef TABLES_PLAIN_TABLES_H
#define TABLES_PLAIN_TABLES_H

#include "duru/base.h"
#include "games/hawalis/reference/reference.h"

/* The side to move is South. */
typedef struct {
    reference_hawalis position;
    duru_value value;
    int distance;
} plain_entry;

typedef struct {
    plain_entry *entries;
    size_t count;
    size_t draws, passes, endless_moves; /* that were met */
} plain_tables;

/* Every position with counters on both sides, and up to so many in all. Free `entries`. */
plain_tables plain_tables_build(reference_hawalis empty, int up_to);

/* What a legal move is worth to its player, and its distance, which counts the move itself. */
duru_value plain_move_value(const plain_tables *tables, const plain_entry *entry, int move,
                            int *distance);

#endif
