/* Building the classes that are lacking, fewest counters first, and what that takes. */
#ifndef GAMES_HAWALIS_TABLES_RETROGRADE_BUILD_H
#define GAMES_HAWALIS_TABLES_RETROGRADE_BUILD_H

#include "engine/tables/kind.h"
#include "games/hawalis/tables/classes.h"

duru_tables_plan hawalis_estimate(const hawalis_tables *tables, build_order order);

/* The estimate must have been found to fit. */
duru_status hawalis_build(hawalis_tables *tables, build_order order, thread_pool *pool,
                          duru_error *error);

/* Whether either class of a pair has still to be solved. */
static inline bool pair_is_lacking(const hawalis_tables *tables, class_id pair) {
    return !table_at_hand(hawalis_class(tables, pair.mover, pair.other)) ||
           !table_at_hand(hawalis_class(tables, pair.other, pair.mover));
}

#endif
