#include "games/hawalis/tables/classes.h"

#include "base/minmax.h"

#include <stdio.h>
#include <stdlib.h>

static uint64_t padded_bits(uint64_t arrangements) {
    return (arrangements + CELL_BITS - 1) / CELL_BITS * CELL_BITS;
}

hawalis_tables *classes_new(const game_spec *spec, tablebase *base) {
    hawalis_tables *tables = calloc(1, sizeof *tables);
    if (!tables || !tablebase_init(base, (size_t)SIDE_SUMS * SIDE_SUMS)) {
        free(tables);
        return NULL;
    }
    base->filter = TABLE_TWIN_WORDS;
    tables->base = base;
    tables->classes = base->tables;
    hawalis_rules_init(&tables->rules, spec->columns, spec->capture_column);
    side_index_init(&tables->index, tables->rules.holes);
    const uint64_t *count = tables->index.count;
    for (int counters = 0; counters < SIDE_SUMS; counters++) {
        tables->row_bits[counters] = padded_bits(count[counters]);
    }
    for (class_id id = {0}; next_class(tables, ALL_COUNTERS, &id);) {
        table *values = hawalis_class(tables, id.mover, id.other);
        snprintf(values->name, sizeof values->name, "%dv%d", (uint8_t)id.mover, (uint8_t)id.other);
        if (count[id.mover] <= SIDE_MAX_ARRANGEMENTS && count[id.other] <= SIDE_MAX_ARRANGEMENTS) {
            int small = min_int(id.mover, id.other);
            values->size =
                count[id.mover + id.other - small] * cells_for(count[small]) * sizeof(cell);
        }
    }
    return tables;
}

void classes_note_reach(hawalis_tables *tables) {
    int reach = 2 * most_on_a_side(tables);
    for (class_id id = {0}; next_class(tables, reach, &id);) {
        if (!table_at_hand(hawalis_class(tables, id.mover, id.other))) {
            reach = id.mover + id.other - 1;
        }
    }
    tables->reach = reach < 2 ? 0 : reach;
}

bool next_class(const hawalis_tables *tables, int up_to, class_id *id) {
    const int most = most_on_a_side(tables);
    int total = id->mover + id->other;
    if (id->other > 1 && id->mover < most) {
        id->mover++;
    } else {
        total = total ? total + 1 : 2;
        id->mover = total > most ? total - most : 1;
    }
    id->other = total - id->mover;
    return total <= up_to && total <= 2 * most;
}

bool next_pair(const hawalis_tables *tables, int up_to, class_id *id) {
    while (next_class(tables, up_to, id)) {
        if (id->mover <= id->other) {
            return true;
        }
    }
    return false;
}

double class_positions(const hawalis_tables *tables, class_id id) {
    return (double)tables->index.count[id.mover] * (double)tables->index.count[id.other];
}

double class_bytes(const hawalis_tables *tables, class_id id) {
    int small = min_int(id.mover, id.other);
    return (double)tables->index.count[id.mover + id.other - small] *
           (double)tables->row_bits[small] * sizeof(cell) / CELL_BITS;
}

void class_stage(thread_pool *pool, const char *verb, class_id id) {
    snprintf(pool->stage, sizeof pool->stage, "%s %d against %d", verb, id.mover, id.other);
}

duru_status classes_check_files(hawalis_tables *tables, int up_to, thread_pool *pool,
                                duru_error *error) {
    pool->done = pool->total = 0;
    for (class_id id = {0}; next_class(tables, up_to, &id);) {
        const table *values = hawalis_class(tables, id.mover, id.other);
        pool->total += table_is_filed(values) ? values->size : 0;
    }
    for (class_id id = {0}; !pool->stopped && next_class(tables, up_to, &id);) {
        table *values = hawalis_class(tables, id.mover, id.other);
        if (table_is_filed(values)) {
            class_stage(pool, "checking", id);
            tables->base->files->read(values, NULL, NULL, pool, NULL);
        }
    }
    return pool_status(pool, error);
}
