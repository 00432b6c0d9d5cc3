#include "games/hawalis/tables/audit/census.h"

#include "base/bits.h"
#include "base/error.h"
#include "base/minmax.h"
#include "base/size_text.h"
#include "games/hawalis/rules/position.h"
#include "games/hawalis/tables/matrix/countdown.h"

#include <stdlib.h>
#include <string.h>

typedef struct {
    _Atomic uint64_t wins, holds;
} tally_job;

static uint64_t bits_in(uint64_t word) {
    return (uint64_t)count_bits((uint32_t)word) + (uint64_t)count_bits((uint32_t)(word >> 32));
}

static void tally_block(void *context, const void *bytes, size_t size) {
    tally_job *job = context;
    const uint64_t *words = bytes;
    uint64_t wins = 0;
    uint64_t holds = 0;
    for (size_t at = 0; at < size / sizeof *words; at += 2) {
        wins += bits_in(words[at + CELL_WINS]);
        holds += bits_in(words[at + CELL_HOLDS]);
    }
    job->wins += wins;
    job->holds += holds;
}

static duru_status tally_class(const hawalis_tables *tables, class_id id, thread_pool *pool,
                               duru_class *figures, duru_error *error) {
    tally_job job = {0};
    class_stage(pool, "counting", id);
    duru_status status = table_scan(hawalis_class(tables, id.mover, id.other),
                                    (table_visitor){tally_block, &job}, pool, error);
    uint64_t positions = tables->index.count[id.mover] * tables->index.count[id.other];
    *figures = (duru_class){.mover = id.mover,
                            .opponent = id.other,
                            .wins = job.wins,
                            .draws = job.holds - job.wins,
                            .losses = positions - job.holds};
    return status;
}

static bool plant_family(side_orbit *orbit) {
    hawalis_side side = side_at_rank(orbit->index, orbit->counters, 0);
    for (uint64_t rank = 0; rank < orbit->index->count[orbit->counters]; rank++) {
        if (!orbit_add_root(orbit, side)) {
            return false;
        }
        side_advance(&side);
    }
    return orbit_grow(orbit);
}

static void note_longest(const countdown *count, int mover, duru_class *classes, size_t listed) {
    const side_orbit *moving = count->orbits[mover];
    const side_orbit *waiting = count->orbits[!mover];
    const size_t nodes[2] = {count->longest_at[mover].row, count->longest_at[mover].bit};
    hawalis_position position = {{moving->sides[nodes[mover]], waiting->sides[nodes[!mover]]},
                                 DURU_SOUTH};
    char text[DURU_POSITION_SIZE];
    hawalis_write(moving->rules->columns, &position, text);
    for (duru_class *figures = classes; figures < classes + listed; figures++) {
        if (figures->mover == moving->counters && figures->opponent == waiting->counters &&
            count->longest_win[mover]) {
            figures->longest_win = count->longest_win[mover];
            memcpy(figures->longest_position, text, strlen(text) + 1);
        }
    }
}

/* Counts down over whole families. */
static duru_status find_longest(const hawalis_tables *tables, class_id pair, thread_pool *pool,
                                duru_class *classes, size_t listed, duru_error *error) {
    side_orbit big = orbit_new(&tables->rules, &tables->index, pair.other);
    side_orbit small = orbit_new(&tables->rules, &tables->index, pair.mover);
    countdown count = {0};
    class_stage(pool, "measuring", pair);
    duru_status status = plant_family(&big) && plant_family(&small)
                             ? countdown_init(&count, tables, &big, &small, error)
                             : pool_failure(pool, error);
    while (status == DURU_OK && !count.finished) {
        pool_report(pool, pool->done);
        status = countdown_advance(&count) ? pool_status(pool, error) : pool_failure(pool, error);
    }
    if (status == DURU_OK) {
        note_longest(&count, ROWS_MOVE, classes, listed);
        note_longest(&count, BITS_MOVE, classes, listed);
    }
    pool->done += hawalis_class(tables, pair.mover, pair.other)->size;
    countdown_free(&count);
    orbit_free(&big);
    orbit_free(&small);
    return status;
}

static duru_status check_room(const hawalis_tables *tables, int up_to, uint64_t memory,
                              thread_pool *pool, duru_error *error) {
    const uint64_t *count = tables->index.count;
    pool->done = pool->total = 0;
    for (class_id pair = {0}; next_pair(tables, up_to, &pair);) {
        uint64_t bytes = countdown_bytes(count[pair.other], count[pair.mover]) +
                         count[pair.other] * ORBIT_BYTES_A_NODE;
        if (bytes > memory) {
            return FAIL(error, DURU_NO_MEMORY,
                        "the longest wins of %d against %d need %s of memory, and there is %s",
                        pair.mover, pair.other, size_in_words(bytes).text,
                        size_in_words(memory).text);
        }
        pool->total += hawalis_class(tables, pair.mover, pair.other)->size;
    }
    return DURU_OK;
}

static duru_status tally_all(const hawalis_tables *tables, thread_pool *pool, duru_class *classes,
                             size_t *count, duru_error *error) {
    pool->done = pool->total = 0;
    for (size_t i = 0; i < tables->base->count; i++) {
        pool->total += table_at_hand(&tables->classes[i]) ? tables->classes[i].size : 0;
    }
    duru_status status = DURU_OK;
    for (class_id id = {0}; status == DURU_OK && next_class(tables, ALL_COUNTERS, &id);) {
        if (table_at_hand(hawalis_class(tables, id.mover, id.other))) {
            status = tally_class(tables, id, pool, &classes[(*count)++], error);
        }
    }
    return status == DURU_OK ? tablebase_status(tables->base, error) : status;
}

duru_status hawalis_census(hawalis_tables *tables, int longest_up_to, uint64_t memory,
                           thread_pool *pool, duru_class **classes, size_t *count,
                           duru_error *error) {
    const int up_to = min_int(longest_up_to, tables->reach);
    *count = 0;
    *classes = calloc(tables->base->count, sizeof **classes);
    if (!*classes) {
        return FAIL_NO_MEMORY(error);
    }
    duru_status status = check_room(tables, up_to, memory, pool, error);
    const uint64_t measuring = pool->total;
    if (status == DURU_OK) {
        status = tally_all(tables, pool, *classes, count, error);
    }
    pool->done = 0;
    pool->total = measuring;
    for (class_id pair = {0}; status == DURU_OK && next_pair(tables, up_to, &pair);) {
        status = find_longest(tables, pair, pool, *classes, *count, error);
    }
    return status;
}
