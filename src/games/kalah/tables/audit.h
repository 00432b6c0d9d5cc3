/* Counting and checking Kalah's tables, as duru_tables_count and duru_tables_verify. */
#ifndef GAMES_KALAH_TABLES_AUDIT_H
#define GAMES_KALAH_TABLES_AUDIT_H

#include "duru/tables.h"
#include "games/kalah/tables/layers.h"

/* Results are those with equal stores. `*classes` is to be freed, also after a failure. */
duru_status kalah_census(kalah_tables *tables, uint64_t memory, thread_pool *pool,
                         duru_class **classes, size_t *count, duru_error *error);

duru_status kalah_verify(kalah_tables *tables, bool deep, uint64_t memory, thread_pool *pool,
                         duru_verification *found, duru_error *error);

#endif
