/* The values of captures, which lead to classes that are solved already. Each lane of a strip may
 * have several captures, so they are taken in rounds, one from each lane at a time. */
#include "games/hawalis/tables/retrograde/stages.h"

#include "base/bits.h"
#include "base/minmax.h"

#include <stdlib.h>

typedef struct {
    const class_pair *pair;
    const quiet_moves *quiet;
    /* By ending: captures from the small side. They lead into the reduced classes laid end to end,
     * where slice 0 stands for having no counters. */
    slice_links captures[HAWALIS_MAX_COLUMNS];
    size_t reduced_start[SIDE_SUMS];
} capture_job;

typedef struct {
    const capture_job *whole;
    const class_pair *pair;
    const quiet_moves *quiet;
    const thread_scratch *scratch;
    size_t first, count; /* the ranks of the strip's rows */
} strip_job;

/* `endings` has one ending, or none, for each lane. */
static void choose_by_ending(const strip_job *job, const slice_links *links,
                             const uint8_t endings[STRIP_LANES]) {
    for (int ending = 0; ending < job->pair->rules->columns; ending++) {
        slice lanes;
        if (lanes_with_ending(&lanes, endings, ending)) {
            strip_choose(job->scratch->best, job->scratch->after, links[ending], &lanes);
        }
    }
}

static void store_best(const strip_job *job, cell *matrix) {
    size_t width = job->quiet->width;
    cell *rows[STRIP_LANES];
    for (size_t lane = 0; lane < STRIP_LANES; lane++) {
        rows[lane] = lane < job->count ? matrix + (job->first + lane) * width : job->scratch->spare;
    }
    strip_store(rows, job->scratch->best, width);
}

/* Loads the rows `targets` of every class that a capture from the small side can lead to. */
static void load_small_reduced(const strip_job *job, const uint32_t targets[STRIP_LANES]) {
    const class_pair *pair = job->pair;
    job->scratch->after[0].words = ~(slice_words){0};
    for (int left = 1; left < pair->small->counters; left++) {
        size_t width = cells_for(pair->index->count[left]);
        const cell *rows[STRIP_LANES];
        for (size_t lane = 0; lane < STRIP_LANES; lane++) {
            rows[lane] = pair->small_reduced[left] + targets[lane] * width;
        }
        strip_load_opposite(job->scratch->after + job->whole->reduced_start[left], rows, width);
    }
}

static void value_big_captures(const strip_job *job) {
    enum { ROUNDS = HAWALIS_MAX_HOLES + 1 };
    const side_graph *graph = &job->pair->big->all;
    uint32_t targets[ROUNDS][STRIP_LANES] = {{0}};
    uint8_t endings[ROUNDS][STRIP_LANES] = {{0}};
    size_t rounds = 0;
    for (size_t lane = 0; lane < job->count; lane++) {
        const uint32_t *first = graph->first + job->first + lane;
        size_t round = 0;
        for (size_t i = first[0]; i < first[1]; i++) {
            unsigned ending = step_ending(graph->steps[i]);
            targets[round][lane] = step_target(graph->steps[i]);
            endings[round][lane] = (uint8_t)(1U << ending); /* none, unless it is a column */
            round += ending < ENDING_OUTER;
        }
        rounds = max_size(round, rounds);
    }
    for (size_t round = 0; round < rounds; round++) {
        load_small_reduced(job, targets[round]);
        choose_by_ending(job, job->whole->captures, endings[round]);
    }
    store_best(job, job->pair->big_to_move);
}

static const cell *row_after_capture(const strip_job *job, hawalis_side side, int ending) {
    const class_pair *pair = job->pair;
    const quiet_moves *quiet = job->quiet;
    hawalis_side reduced = side_after_capture(pair->rules, side, ending);
    int left = hawalis_counters(reduced);
    return left ? pair->big_reduced[left] + side_rank(pair->index, reduced) * quiet->width
                : quiet->lost;
}

static void value_small_captures(const strip_job *job) {
    const class_pair *pair = job->pair;
    const cell *rows[HAWALIS_MAX_COLUMNS][STRIP_LANES];
    uint8_t endings[HAWALIS_MAX_COLUMNS][STRIP_LANES] = {{0}};
    size_t rounds = 0;
    hawalis_side side = side_at_rank(pair->index, pair->big->counters, (uint32_t)job->first);
    for (size_t lane = 0; lane < job->count; lane++, side_advance(&side)) {
        size_t round = 0;
        for (uint32_t exposed = pair->big->all.exposed[job->first + lane]; exposed; round++) {
            int ending = pop_bit(&exposed);
            rows[round][lane] = row_after_capture(job, side, ending);
            endings[round][lane] = (uint8_t)(1U << ending);
        }
        rounds = max_size(round, rounds);
    }
    for (size_t round = 0; round < rounds; round++) {
        for (size_t lane = 0; lane < STRIP_LANES; lane++) {
            rows[round][lane] = endings[round][lane] ? rows[round][lane] : job->quiet->lost;
        }
        strip_load_opposite(job->scratch->after, rows[round], job->quiet->width);
        choose_by_ending(job, job->quiet->moves, endings[round]);
    }
    store_best(job, pair->small_to_move);
}

static void value_strip(void *context, int worker, size_t task) {
    const capture_job *whole = context;
    size_t first = task * STRIP_LANES;
    size_t end = task_end(task, whole->pair->big->all.count, STRIP_LANES);
    strip_job job = {whole, whole->pair, whole->quiet, &whole->quiet->scratches[worker],
                     first, end - first};
    value_big_captures(&job);
    value_small_captures(&job);
}

uint64_t slices_after_captures(const side_index *index, int small) {
    uint64_t slices = CELL_BITS;
    for (int left = 1; left < small; left++) {
        slices += (uint64_t)cells_for(index->count[left]) * CELL_BITS;
    }
    return slices;
}

static bool link_captures(capture_job *job) {
    const class_pair *pair = job->pair;
    const side_family *small = pair->small;
    for (int left = 1; left < small->counters; left++) {
        job->reduced_start[left] = (size_t)slices_after_captures(pair->index, left);
    }
    /* A hole is occupied in as many ways as one counter fewer can be arranged. */
    size_t each = (size_t)pair->index->count[small->counters - 1];
    each *= pair->rules->capture_column ? 2 : 1;
    slice_link *links = calloc(each * HAWALIS_MAX_COLUMNS, sizeof *links);
    if (!links) {
        return false;
    }
    for (size_t ending = 0; ending < HAWALIS_MAX_COLUMNS; ending++) {
        job->captures[ending].items = links + ending * each;
    }
    hawalis_side side = side_at_rank(pair->index, small->counters, 0);
    for (uint32_t rank = 0; rank < small->all.count; rank++, side_advance(&side)) {
        for (uint32_t endings = small->all.exposed[rank]; endings;) {
            int ending = pop_bit(&endings);
            hawalis_side left = side_after_capture(pair->rules, side, ending);
            size_t to = job->reduced_start[hawalis_counters(left)] + side_rank(pair->index, left);
            slice_links *captures = &job->captures[ending];
            captures->items[captures->count++] = (slice_link){rank, (uint32_t)to};
        }
    }
    return true;
}

bool value_captures(const class_pair *pair, const quiet_moves *quiet, thread_pool *pool,
                    uint64_t worth) {
    capture_job job = {.pair = pair, .quiet = quiet};
    if (!link_captures(&job)) {
        return false;
    }
    pool_run(pool, tasks_for(pair->big->all.count, STRIP_LANES), worth, value_strip, &job);
    free(job.captures[0].items);
    return true;
}
