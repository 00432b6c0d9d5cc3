/* What is behind a duru_tables. */
#ifndef ENGINE_TABLES_HANDLE_H
#define ENGINE_TABLES_HANDLE_H

#include "duru/tables.h"
#include "engine/tables/table.h"

struct duru_tables {
    tablebase base;
    /* One of the two is NULL. */
    struct hawalis_tables *hawalis;
    struct kalah_tables *kalah;
    int threads;
    uint64_t memory;
    duru_tables_plan plan;
    duru_verification verification;
    duru_class *classes;
    size_t class_count;
};

/* Blocks that probes read from files stay in memory. This drops them all if they come to more than
 * `most_bytes`, and costs nothing otherwise; they are read again when needed. No probe may be
 * running. `tables` may be NULL. */
void tables_trim(duru_tables *tables, uint64_t most_bytes);

/* Call when tables have come or gone. */
void tables_note_reach(duru_tables *tables);

#endif
