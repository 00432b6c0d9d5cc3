/* Counting what the tables hold. */
#ifndef TABLES_HAWALIS_AUDIT_CENSUS_H
#define TABLES_HAWALIS_AUDIT_CENSUS_H

#include "tables/hawalis/classes.h"

/* As duru_tables_count. `*classes` is for free(), even after a failure. */
duru_status hawalis_census(hawalis_tables *tables, int longest_up_to, uint64_t memory, crew *team,
                           duru_class **classes, size_t *count, duru_error *error);

#endif
