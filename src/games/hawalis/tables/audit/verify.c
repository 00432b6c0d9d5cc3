#include "games/hawalis/tables/audit/verify.h"

#include "base/error.h"
#include "base/size_text.h"
#include "games/hawalis/tables/audit/recheck.h"

/* A build that is stopped between a pair's two files leaves one that cannot be checked. */
static bool can_check(const hawalis_tables *tables, class_id id) {
    return table_at_hand(hawalis_class(tables, id.mover, id.other)) &&
           table_at_hand(hawalis_class(tables, id.other, id.mover));
}

static duru_status check_room(const hawalis_tables *tables, class_id id, uint64_t memory,
                              duru_error *error) {
    uint64_t bytes = hawalis_class(tables, id.mover, id.other)->size;
    for (int left = 1; left <= id.other; left++) {
        bytes += hawalis_class(tables, left, id.mover)->size;
    }
    if (bytes > memory) {
        return FAIL(error, DURU_NO_MEMORY,
                    "checking %d against %d needs %s of memory, and there is %s", id.mover,
                    id.other, size_in_words(bytes).text, size_in_words(memory).text);
    }
    return DURU_OK;
}

static duru_status check_values(hawalis_tables *tables, uint64_t memory, thread_pool *pool,
                                duru_verification *found, duru_error *error) {
    duru_status status = DURU_OK;
    pool->done = pool->total = 0;
    for (class_id id = {0}; status == DURU_OK && next_class(tables, ALL_COUNTERS, &id);) {
        if (can_check(tables, id)) {
            status = check_room(tables, id, memory, error);
            pool->total += (uint64_t)class_positions(tables, id);
        }
    }
    for (class_id id = {0}; status == DURU_OK && next_class(tables, ALL_COUNTERS, &id);) {
        for (size_t i = 0; i < tables->base->count; i++) {
            table_unload(&tables->classes[i]);
        }
        if (can_check(tables, id)) {
            status = recheck_class(tables, id, pool, error);
            found->positions = pool->done;
        }
    }
    return status;
}

/* A build goes up a counter at a time, so only the last classes can be lacking with good reason. */
static duru_status check_for_gaps(const hawalis_tables *tables, int most_counters,
                                  duru_error *error) {
    for (class_id id = {0}; next_class(tables, most_counters - 1, &id);) {
        const table *values = hawalis_class(tables, id.mover, id.other);
        if (!table_at_hand(values)) {
            return FAIL(error, DURU_NOT_FOUND, "%s is missing", table_file_name(values).text);
        }
    }
    return DURU_OK;
}

duru_status hawalis_verify(hawalis_tables *tables, bool deep, uint64_t memory, thread_pool *pool,
                           duru_verification *found, duru_error *error) {
    *found = (duru_verification){0};
    for (class_id id = {0}; next_class(tables, ALL_COUNTERS, &id);) {
        if (table_state_of(hawalis_class(tables, id.mover, id.other)) != TABLE_ABSENT) {
            found->classes++;
            found->most_counters = id.mover + id.other;
        }
    }
    duru_status status = classes_check_files(tables, ALL_COUNTERS, pool, error);
    if (status == DURU_OK) {
        status = tablebase_status(tables->base, error);
    }
    if (status == DURU_OK) {
        status = check_for_gaps(tables, found->most_counters, error);
    }
    return status == DURU_OK && deep ? check_values(tables, memory, pool, found, error) : status;
}
