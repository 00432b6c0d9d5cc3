/* Solving a pair of classes: a big side against a small one, with either to move. The big side has
 * at least as many counters, and every matrix here has a row for each of its arrangements. */
#ifndef GAMES_HAWALIS_TABLES_RETROGRADE_PAIR_H
#define GAMES_HAWALIS_TABLES_RETROGRADE_PAIR_H

#include "games/hawalis/tables/cell.h"
#include "games/hawalis/tables/matrix/family.h"

typedef struct {
    const hawalis_rules *rules;
    const side_index *index;
    const side_family *big, *small;
    /* The values after a capture from each side, which is then to move, by the counters it has
     * left, from 1. */
    const cell *big_reduced[SIDE_SUMS], *small_reduced[SIDE_SUMS];
    /* The results. */
    cell *big_to_move, *small_to_move;
} class_pair;

/* Adds `worth` to what the pool has done. */
duru_status pair_solve(const class_pair *pair, thread_pool *pool, uint64_t worth,
                       duru_error *error);

/* About what that takes while it runs, beside the matrices above. */
uint64_t pair_working_bytes(const side_index *index, int big, int small, int threads);

#endif
