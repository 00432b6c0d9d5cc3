#include "games/kalah/tables/retrograde.h"

#include "base/error.h"
#include "base/minmax.h"
#include "games/kalah/tables/tile.h"
#include "platform/memory.h"
#include "platform/threads.h"

#include <stdio.h>
#include <stdlib.h>

enum { LINE_TASK_BYTES = 1 << 20, POSITIONS_WORTH_A_THREAD = 1 << 17 };

/* The part of one class that a step solves, cut into tasks. */
typedef struct {
    row_span movers, others;
    size_t movers_each, others_each;
    size_t task_count;
    size_t first_task;   /* among the layer's */
    size_t tasks_before; /* those of earlier steps, in this class and its mirror image */
} region;

/* Only quiet moves stay in a layer, and they lead from a class to its mirror image. So each such
 * pair takes its steps by itself, and a thread seldom has to wait. */
typedef struct {
    layer_stack stack;
    tile_scratch *scratch;
    region *regions; /* step by step, and in each by the seeds in the other's row */
    size_t region_count, task_count;
    atomic_size_t tasks_done[KALAH_LAYERS]; /* by the seeds in a pair's emptier row */
} layer_job;

static row_span all_rows(const kalah_tables *tables, int seeds) {
    return (row_span){seeds, 0, tables->row_count[seeds]};
}

/* The rows from one level up to but not including another. */
static row_span rows_of_levels(const kalah_tables *tables, int seeds, int first, int end) {
    const move_table_page *page = &tables->move_table->pages[seeds];
    first = min_int(first, page->levels);
    end = min_int(end, page->levels);
    return (row_span){seeds, first ? page->level_end[first - 1] : 0,
                      end ? page->level_end[end - 1] : 0};
}

static size_t span_size(row_span span) {
    return span.end - span.first;
}

static region region_of(row_span movers, size_t movers_each, row_span others, size_t others_each) {
    return (region){movers, others, movers_each, others_each,
                    .task_count = tasks_for(span_size(movers), movers_each) *
                                  tasks_for(span_size(others), others_each)};
}

/* Quiet moves tie a class to its mirror image. Both are solved by the levels of the fuller row:
 * first where that row is to move, which leads only to its lower levels, and then where it waits.
 * If the rows are equally full, the one of the higher level counts as the fuller. */
static region region_of_level(const kalah_tables *tables, int mover, int other, int level,
                              bool fuller_moves) {
    if (class_is_finished(tables, mover, other) || (fuller_moves ? mover < other : mover > other)) {
        return (region){0};
    }
    const int emptier = fuller_moves ? other : mover;
    row_span fuller = rows_of_levels(tables, mover + other - emptier, level, level + 1);
    row_span rest = mover == other ? rows_of_levels(tables, emptier, 0, level + !fuller_moves)
                                   : all_rows(tables, emptier);
    return fuller_moves ? region_of(fuller, TILE_MOVERS, rest, TILE_OTHERS)
                        : region_of(rest, TILE_MOVERS, fuller, TILE_OTHERS);
}

static row_span piece_of(row_span span, size_t piece, size_t each) {
    return (row_span){span.seeds, span.first + (uint32_t)(piece * each),
                      span.first + (uint32_t)task_end(piece, span_size(span), each)};
}

static const region *region_of_task(const layer_job *job, size_t task) {
    size_t first = 0;
    for (size_t end = job->region_count; end - first > 1;) {
        const size_t middle = (first + end) / 2;
        *(job->regions[middle].first_task <= task ? &first : &end) = middle;
    }
    return &job->regions[first];
}

/* Tasks are handed out in order, so those that this one waits for are already being done. */
static void do_task(void *context, int worker, size_t task) {
    layer_job *job = context;
    const region *part = region_of_task(job, task);
    const size_t across = tasks_for(span_size(part->others), part->others_each);
    task -= part->first_task;
    const row_span movers = piece_of(part->movers, task / across, part->movers_each);
    const row_span others = piece_of(part->others, task % across, part->others_each);
    atomic_size_t *done = &job->tasks_done[min_int(movers.seeds, others.seeds)];
    while (*done < part->tasks_before) {
        threads_yield();
    }
    if (part->tasks_before == 0) {
        tile_begin_lines(&job->stack, movers.seeds, others);
    } else if (job->stack.tables->rules.avalanche) {
        tile_solve_avalanches(&job->stack, movers, others);
    } else {
        tile_solve(&job->stack, &job->scratch[worker], movers, others);
    }
    ++*done;
}

/* The first step begins every line, and then each level takes two. */
static region region_of_step(const kalah_tables *tables, int mover, int other, int step) {
    if (step > 0) {
        return region_of_level(tables, mover, other, (step - 1) / 2, step % 2 == 1);
    }
    const row_span movers = all_rows(tables, mover);
    return region_of(movers, movers.end, all_rows(tables, other),
                     tasks_for(LINE_TASK_BYTES, movers.end));
}

/* False if memory ran out. */
static bool plan_steps(layer_job *job, int seeds) {
    const kalah_tables *tables = job->stack.tables;
    int steps = 1;
    for (int row = 0; row <= seeds; row++) {
        steps = max_int(steps, 1 + 2 * tables->move_table->pages[row].levels);
    }
    job->regions = calloc((size_t)steps * (size_t)(seeds + 1), sizeof *job->regions);
    size_t planned[KALAH_LAYERS] = {0};
    for (int step = 0; job->regions && step < steps; step++) {
        region *parts = job->regions + job->region_count;
        for (int other = 0; other <= seeds; other++) {
            parts[other] = region_of_step(tables, seeds - other, other, step);
            parts[other].first_task = job->task_count;
            parts[other].tasks_before = planned[min_int(other, seeds - other)];
            job->task_count += parts[other].task_count;
        }
        for (int other = 0; other <= seeds; other++) {
            planned[min_int(other, seeds - other)] += parts[other].task_count;
        }
        job->region_count += (size_t)seeds + 1;
    }
    return job->regions;
}

static duru_status solve_layer(kalah_tables *tables, int seeds, thread_pool *pool,
                               duru_error *error) {
    table *layer = layer_of(tables, seeds);
    const int threads = pool->threads;
    pool->threads = (int)min_u64((uint64_t)threads, 1 + layer->size / POSITIONS_WORTH_A_THREAD);
    const size_t scratch_bytes = (size_t)pool->threads * sizeof(tile_scratch);
    layer_job job = {.stack.tables = tables, .scratch = large_alloc(scratch_bytes)};
    for (int below = 0; below < seeds; below++) {
        job.stack.layers[below] = layer_of(tables, below)->bytes;
    }
    uint8_t *shares = layer->size <= SIZE_MAX ? pool_alloc(pool, (size_t)layer->size) : NULL;
    job.stack.layers[seeds] = shares;
    const bool ready =
        shares && job.scratch && move_table_extend(tables, seeds) && plan_steps(&job, seeds);
    if (ready) {
        pool_run(pool, job.task_count, layer->size, do_task, &job);
    }
    pool->threads = threads;
    free(job.regions);
    large_free(job.scratch, scratch_bytes);
    if (!ready || pool->stopped) {
        large_free(shares, (size_t)layer->size);
        return pool_failure(pool, error);
    }
    table_adopt(layer, shares);
    return DURU_OK;
}

/* The last layer that has to be solved, or -1. */
static int last_lacking(const kalah_tables *tables, int up_to) {
    while (up_to >= 0 && table_at_hand(layer_of(tables, up_to))) {
        up_to--;
    }
    return up_to;
}

duru_tables_plan kalah_estimate(const kalah_tables *tables, int up_to, duru_destination destination,
                                int threads) {
    if (up_to > tables->most) {
        return (duru_tables_plan){UINT64_MAX, UINT64_MAX,
                                  destination == DURU_TO_FILES ? UINT64_MAX : 0};
    }
    const int last = last_lacking(tables, up_to);
    const int pages = tables->move_table ? tables->move_table->page_count : 0;
    duru_tables_plan plan = {.memory_bytes = last < 0 ? 0 : (size_t)threads * sizeof(tile_scratch)};
    for (int seeds = 0; seeds <= up_to; seeds++) {
        const table *layer = layer_of(tables, seeds);
        plan.positions += table_at_hand(layer) ? 0 : layer->size;
        if (seeds <= last) {
            plan.memory_bytes += table_state_of(layer) == TABLE_WHOLE ? 0 : layer->size;
            plan.memory_bytes += seeds < pages ? 0 : move_table_page_bytes(tables, seeds);
        }
        if (destination == DURU_TO_FILES && !table_is_filed(layer)) {
            plan.disk_bytes += layer->size + TABLE_BLOCK; /* shares pack only to two thirds */
        }
    }
    return plan;
}

/* A file that turns out to be faulty is solved afresh. */
static duru_status bring_into_memory(kalah_tables *tables, int seeds, thread_pool *pool,
                                     duru_error *error) {
    table *layer = layer_of(tables, seeds);
    if (table_at_hand(layer)) {
        snprintf(pool->stage, sizeof pool->stage, "reading %d seeds", seeds);
        duru_status status = table_load(layer, pool, error);
        if (status != DURU_DAMAGED) {
            return status;
        }
        pool->total += layer->size;
    }
    snprintf(pool->stage, sizeof pool->stage, "solving %d seeds", seeds);
    return solve_layer(tables, seeds, pool, error);
}

duru_status kalah_build(kalah_tables *tables, int up_to, duru_destination destination,
                        thread_pool *pool, duru_error *error) {
    const int last = last_lacking(tables, up_to);
    pool->done = 0;
    pool->total = kalah_estimate(tables, up_to, destination, pool->threads).positions;
    for (int seeds = 0; destination == DURU_TO_FILES && seeds <= up_to; seeds++) {
        pool->total += table_is_filed(layer_of(tables, seeds)) ? 0 : layer_of(tables, seeds)->size;
    }
    duru_status status = DURU_OK;
    for (int seeds = 0; status == DURU_OK && seeds <= up_to; seeds++) {
        table *layer = layer_of(tables, seeds);
        if (seeds <= last) {
            status = bring_into_memory(tables, seeds, pool, error);
        }
        if (status == DURU_OK && destination == DURU_TO_FILES && !table_is_filed(layer)) {
            snprintf(pool->stage, sizeof pool->stage, "writing %d seeds", seeds);
            status = tables->base->files->write(layer, pool, error);
        }
    }
    layers_note_reach(tables);
    return status;
}
