/* The first two of pair_solve's three stages. Each returns false if memory ran out. */
#ifndef GAMES_HAWALIS_TABLES_RETROGRADE_STAGES_H
#define GAMES_HAWALIS_TABLES_RETROGRADE_STAGES_H

#include "games/hawalis/tables/matrix/quiet_moves.h"
#include "games/hawalis/tables/retrograde/pair.h"

/* The slices that value_captures needs in a scratch's `after`. */
uint64_t slices_after_captures(const side_index *index, int small);

/* Gives every position the value of its best capture, or a loss if it has none. */
bool value_captures(const class_pair *pair, const quiet_moves *quiet, thread_pool *pool,
                    uint64_t worth);

/* Settles the rows of the big side's core, with the small side to move. */
bool settle_core(const class_pair *pair, const quiet_moves *quiet, thread_pool *pool,
                 uint64_t worth);

#endif
