/* Counting what the tables hold. */
#ifndef GAMES_HAWALIS_TABLES_AUDIT_CENSUS_H
#define GAMES_HAWALIS_TABLES_AUDIT_CENSUS_H

#include "games/hawalis/tables/classes.h"

/* As duru_tables_count. `*classes` is for free(), even after a failure. */
duru_status hawalis_census(hawalis_tables *tables, int longest_up_to, uint64_t memory,
                           thread_pool *pool, duru_class **classes, size_t *count,
                           duru_error *error);

#endif
