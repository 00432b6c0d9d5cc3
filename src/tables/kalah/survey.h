/* Counting and checking Kalah's tables, as duru_tables_count and duru_tables_verify. */
#ifndef TABLES_KALAH_SURVEY_H
#define TABLES_KALAH_SURVEY_H

#include "duru/tables.h"
#include "tables/kalah/layers.h"

/* Results are those with equal stores. `*classes` is to be freed, also after a failure. */
duru_status kalah_census(kalah_tables *tables, uint64_t memory, crew *team, duru_class **classes,
                         size_t *count, duru_error *error);

duru_status kalah_verify(kalah_tables *tables, bool deep, uint64_t memory, crew *team,
                         duru_verification *found, duru_error *error);

#endif
