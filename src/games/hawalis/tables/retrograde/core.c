/* The fixed point over the big side's core. Every position begins as a draw, and sweeps work the
 * rows out again, two plies at a time, until none changes. A draw can only turn into a win or a
 * loss, and only for a reason, so the order does not matter and what is left is truly drawn.
 *
 * A row sees what earlier rows of the same sweep found, on any thread, with no lock: it has two
 * copies, a sweep writes at most once to the idle one, and then raises the row's version, whose
 * lowest bit says which copy counts. */
#include "games/hawalis/tables/retrograde/stages.h"

#include "platform/memory.h"

#include <stdatomic.h>
#include <stdlib.h>
#include <string.h>

enum { ROWS_A_TASK = STRIP_LANES };

/* The stale rows that a thread has gathered, until there are enough for a strip. */
typedef struct {
    row_batch batch;
    uint32_t places[STRIP_LANES];
    bool changed;
} gathering;

typedef struct {
    const class_pair *pair;
    const quiet_moves *quiet;
    const side_graph *core;
    cell *copies[2];
    cell *drawn;
    atomic_uchar *versions; /* 0 until first written, when the row is `drawn` */
    /* The sum of its successors' versions when a row was last worked out. */
    uint8_t *seen;
    gathering *gatherings;
    bool first_sweep;
} core_job;

static uint8_t version_of(const core_job *job, size_t place) {
    return atomic_load_explicit(&job->versions[place], memory_order_acquire);
}

static uint8_t next_version(uint8_t version) {
    return version == UINT8_MAX ? 2 : (uint8_t)(version + 1);
}

static cell *row_at(const core_job *job, size_t place, uint8_t version) {
    return version ? job->copies[version & 1] + place * job->quiet->width : job->drawn;
}

static size_t offset_in_class(const core_job *job, size_t place) {
    return job->pair->big->core_ranks[place] * job->quiet->width;
}

/* Between two looks each of at most 16 versions rises at most twice, so the sum cannot recur. */
static bool is_stale(const core_job *job, size_t place) {
    uint8_t sum = 0;
    for (size_t i = job->core->first[place]; i < job->core->first[place + 1]; i++) {
        sum = (uint8_t)(sum + version_of(job, step_target(job->core->steps[i])));
    }
    return sum != job->seen[place];
}

PREFETCHER prefetch_big_moves(const core_job *job, size_t place) {
    row_prefetch(job->pair->big_to_move + offset_in_class(job, place), job->quiet->width);
    for (size_t i = job->core->first[place]; i < job->core->first[place + 1]; i++) {
        size_t target = step_target(job->core->steps[i]);
        row_prefetch(row_at(job, target, version_of(job, target)), job->quiet->width);
    }
}

static void choose_big_moves(const core_job *job, size_t place, cell *best) {
    const cell *so_far = job->pair->big_to_move + offset_in_class(job, place);
    uint8_t sum = 0;
    for (size_t i = job->core->first[place]; i < job->core->first[place + 1]; i++) {
        side_step step = job->core->steps[i];
        uint8_t version = version_of(job, step_target(step));
        choose_big_move(job->quiet, best, so_far, step, row_at(job, step_target(step), version));
        so_far = best;
        sum = (uint8_t)(sum + version);
    }
    job->seen[place] = sum;
}

PREFETCHER prefetch_publish(const core_job *job, size_t place) {
    row_prefetch(job->pair->small_to_move + offset_in_class(job, place), job->quiet->width);
    row_prefetch(row_at(job, place, 1), job->quiet->width);
    row_prefetch(row_at(job, place, 2), job->quiet->width);
}

/* Adds the captures to a row's quiet moves, and makes that the row if it differs. */
static bool publish(const core_job *job, size_t place, const cell *after_quiet) {
    uint8_t version = version_of(job, place);
    const cell *captures = job->pair->small_to_move + offset_in_class(job, place);
    const cell *old = row_at(job, place, version);
    cell *idle = row_at(job, place, next_version(version));
    cell differing = {0, 0};
    for (size_t at = 0, width = job->quiet->width; at < width; at++) {
        idle[at] = after_quiet[at] | captures[at];
        differing |= idle[at] ^ old[at];
    }
    if (!(differing[0] | differing[1])) {
        return false;
    }
    atomic_store_explicit(&job->versions[place], next_version(version), memory_order_release);
    return true;
}

static void work_out_gathered(const core_job *job, int worker, gathering *gathered) {
    const thread_scratch *scratch = &job->quiet->scratches[worker];
    const size_t ahead = rows_ahead(job->quiet->width);
    row_batch *batch = &gathered->batch;
    for (size_t lane = 0; lane < batch->count; lane++) {
        if (lane + ahead < batch->count) {
            prefetch_big_moves(job, gathered->places[lane + ahead]);
        }
        cell *row = scratch->rows + lane * job->quiet->width;
        choose_big_moves(job, gathered->places[lane], row);
        batch->big_to_move[lane] = batch->small_to_move[lane] = row;
        batch->exposed[lane] = job->core->exposed[gathered->places[lane]];
    }
    choose_small_moves(job->quiet, scratch, batch);
    for (size_t lane = 0; lane < batch->count; lane++) {
        if (lane + ahead < batch->count) {
            prefetch_publish(job, gathered->places[lane + ahead]);
        }
        gathered->changed |= publish(job, gathered->places[lane], batch->small_to_move[lane]);
    }
    batch->count = 0;
}

static void sweep_rows(void *context, int worker, size_t task) {
    const core_job *job = context;
    gathering *gathered = &job->gatherings[worker];
    size_t end = task_end(task, job->core->count, ROWS_A_TASK);
    for (size_t place = task * ROWS_A_TASK; place < end; place++) {
        gathered->places[gathered->batch.count] = (uint32_t)place;
        gathered->batch.count += job->first_sweep || is_stale(job, place);
        if (gathered->batch.count == STRIP_LANES) {
            work_out_gathered(job, worker, gathered);
        }
    }
}

static void finish_gathering(void *context, int worker, size_t task) {
    const core_job *job = context;
    if (job->gatherings[task].batch.count) {
        work_out_gathered(job, worker, &job->gatherings[task]);
    }
}

/* Returns whether any row changed. */
static bool sweep(core_job *job, thread_pool *pool, uint64_t worth) {
    pool_run(pool, tasks_for(job->core->count, ROWS_A_TASK), worth, sweep_rows, job);
    pool_run(pool, (size_t)pool->threads, 0, finish_gathering, job);
    job->first_sweep = false;
    bool changed = false;
    for (int worker = 0; worker < pool->threads; worker++) {
        changed |= job->gatherings[worker].changed;
        job->gatherings[worker].changed = false;
    }
    return changed;
}

static void copy_to_class(void *context, int worker, size_t task) {
    (void)worker;
    const core_job *job = context;
    size_t end = task_end(task, job->core->count, ROWS_A_TASK);
    for (size_t place = task * ROWS_A_TASK; place < end; place++) {
        memcpy(job->pair->small_to_move + offset_in_class(job, place),
               row_at(job, place, version_of(job, place)), job->quiet->width * sizeof(cell));
    }
}

static void sweep_until_settled(core_job *job, thread_pool *pool, uint64_t worth) {
    enum { SWEEP_SHARE = 6 }; /* of the work that is left, as far as the progress shown goes */
    row_of_draws(job->drawn, job->pair->small->all.count);
    for (bool changed = true; changed; worth -= worth / SWEEP_SHARE) {
        changed = sweep(job, pool, worth / SWEEP_SHARE);
    }
    pool_run(pool, tasks_for(job->core->count, ROWS_A_TASK), worth, copy_to_class, job);
}

bool settle_core(const class_pair *pair, const quiet_moves *quiet, thread_pool *pool,
                 uint64_t worth) {
    const side_graph *core = &pair->big->core;
    size_t cells = core->count * quiet->width;
    size_t bytes = (2 * cells + quiet->width) * sizeof(cell);
    cell *rows = pool_alloc(pool, bytes);
    core_job job = {.pair = pair,
                    .quiet = quiet,
                    .core = core,
                    .versions = calloc(core->count, sizeof *job.versions),
                    .seen = calloc(core->count, sizeof *job.seen),
                    .gatherings = calloc((size_t)pool->threads, sizeof *job.gatherings),
                    .first_sweep = true};
    bool fits = rows && job.versions && job.seen && job.gatherings;
    if (fits) {
        job.copies[0] = rows;
        job.copies[1] = rows + cells;
        job.drawn = rows + 2 * cells;
        sweep_until_settled(&job, pool, worth);
    }
    large_free(rows, bytes);
    free((void *)job.versions);
    free(job.seen);
    free(job.gatherings);
    return fits;
}
