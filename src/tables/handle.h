/* What is behind a duru_tables. */
#ifndef TABLES_HANDLE_H
#define TABLES_HANDLE_H

#include "duru/tables.h"
#include "tables/table.h"

struct duru_tables {
    table_shelf shelf;
    struct hawalis_tables *hawalis;
    int threads;
    uint64_t memory;
    duru_tables_plan plan;
    duru_verification verification;
    duru_class *classes;
    size_t class_count;
};

#endif
