/* Building Kalah's tables by retrograde analysis, a layer at a time from the empty board up. Each
 * needs all those below it in memory. */
#ifndef GAMES_KALAH_TABLES_RETROGRADE_H
#define GAMES_KALAH_TABLES_RETROGRADE_H

#include "duru/tables.h"
#include "games/kalah/tables/layers.h"

duru_tables_plan kalah_estimate(const kalah_tables *tables, int up_to, duru_destination destination,
                                int threads);

/* Solves the layers that are lacking, and for DURU_TO_FILES writes those that have no file. Its
 * estimate must have been found to fit. */
duru_status kalah_build(kalah_tables *tables, int up_to, duru_destination destination,
                        thread_pool *pool, duru_error *error);

#endif
