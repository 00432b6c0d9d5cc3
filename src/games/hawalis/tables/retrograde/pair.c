#include "games/hawalis/tables/retrograde/stages.h"

/* Rows whose moves all lead to rows that are settled. */
typedef struct {
    const class_pair *pair;
    const quiet_moves *quiet;
    const uint32_t *ranks;
    size_t count;
} layer_job;

PREFETCHER prefetch_big_moves(const layer_job *job, uint32_t rank) {
    const side_graph *graph = &job->pair->big->all;
    const size_t width = job->quiet->width;
    row_prefetch(job->pair->big_to_move + rank * width, width);
    for (size_t i = graph->first[rank]; i < graph->first[rank + 1]; i++) {
        row_prefetch(job->pair->small_to_move + step_target(graph->steps[i]) * width, width);
    }
}

static void settle_big_to_move(void *context, int worker, size_t task) {
    (void)worker;
    const layer_job *job = context;
    const side_graph *graph = &job->pair->big->all;
    const size_t width = job->quiet->width;
    const size_t ahead = rows_ahead(width);
    const size_t end = task_end(task, job->count, STRIP_LANES);
    for (size_t at = task * STRIP_LANES; at < end; at++) {
        if (at + ahead < end) {
            prefetch_big_moves(job, job->ranks[at + ahead]);
        }
        const uint32_t rank = job->ranks[at];
        cell *best = job->pair->big_to_move + rank * width;
        for (size_t i = graph->first[rank]; i < graph->first[rank + 1]; i++) {
            side_step step = graph->steps[i];
            choose_big_move(job->quiet, best, best, step,
                            job->pair->small_to_move + step_target(step) * width);
        }
    }
}

static void settle_both_to_move(void *context, int worker, size_t task) {
    settle_big_to_move(context, worker, task);
    const layer_job *job = context;
    const class_pair *pair = job->pair;
    const thread_scratch *scratch = &job->quiet->scratches[worker];
    const size_t width = job->quiet->width;
    const uint32_t *ranks = job->ranks + task * STRIP_LANES;
    row_batch batch;
    batch.count = task_end(task, job->count, STRIP_LANES) - task * STRIP_LANES;
    for (size_t lane = 0; lane < batch.count; lane++) {
        batch.big_to_move[lane] = pair->big_to_move + ranks[lane] * width;
        batch.small_to_move[lane] = scratch->rows + lane * width;
        batch.exposed[lane] = pair->big->all.exposed[ranks[lane]];
    }
    choose_small_moves(job->quiet, scratch, &batch);
    for (size_t lane = 0, ahead = rows_ahead(width); lane < batch.count; lane++) {
        if (lane + ahead < batch.count) {
            row_prefetch(pair->small_to_move + ranks[lane + ahead] * width, width);
        }
        row_merge(pair->small_to_move + ranks[lane] * width, batch.small_to_move[lane], width);
    }
}

/* The third stage: one pass over the rest, from the core outwards. */
static void settle_layers(const class_pair *pair, const quiet_moves *quiet, thread_pool *pool,
                          uint64_t worth) {
    const side_family *big = pair->big;
    uint64_t row_worth = worth / big->all.count;
    layer_job job = {pair, quiet, big->order + big->layer_start[big->layers], big->core.count};
    pool_run(pool, tasks_for(job.count, STRIP_LANES),
             worth - row_worth * (big->all.count - job.count), settle_big_to_move, &job);
    for (size_t layer = big->layers; layer-- > 0;) {
        job.ranks = big->order + big->layer_start[layer];
        job.count = big->layer_start[layer + 1] - big->layer_start[layer];
        pool_run(pool, tasks_for(job.count, STRIP_LANES), row_worth * job.count,
                 settle_both_to_move, &job);
    }
}

duru_status pair_solve(const class_pair *pair, thread_pool *pool, uint64_t worth,
                       duru_error *error) {
    const uint64_t eighth = worth / 8;
    size_t after_slices = (size_t)slices_after_captures(pair->index, pair->small->counters);
    quiet_moves quiet;
    bool fits = quiet_moves_init(&quiet, &pair->small->all, after_slices, pool->threads) &&
                value_captures(pair, &quiet, pool, 3 * eighth) &&
                settle_core(pair, &quiet, pool, worth - 4 * eighth);
    if (fits) {
        settle_layers(pair, &quiet, pool, eighth);
    }
    quiet_moves_free(&quiet);
    return fits ? pool_status(pool, error) : pool_failure(pool, error);
}

uint64_t pair_working_bytes(const side_index *index, int big, int small, int threads) {
    /* Two copies of the core, which is about half of a family at most wherever size matters. */
    uint64_t width = cells_for(index->count[small]);
    uint64_t copies = index->count[big] * (width * sizeof(cell) + 1);
    uint64_t links = 2 * (uint64_t)small * index->count[small] * sizeof(slice_link);
    return copies + links + quiet_moves_bytes(width, slices_after_captures(index, small), threads);
}
