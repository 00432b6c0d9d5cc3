#include "games/kalah/tables/build.h"

#include "base/error.h"
#include "base/minmax.h"
#include "games/kalah/tables/tile.h"
#include "platform/memory.h"

#include <stdio.h>

enum { LINE_TASK_BYTES = 1 << 20, BYTES_WORTH_THREADS = 1 << 20 };

/* The part of one class that a step solves, cut into tasks. */
typedef struct {
    row_span movers, others;
    size_t movers_each, others_each;
    size_t task_count;
} region;

typedef struct {
    layer_stack stack;
    tile_bench *benches;
    bool beginning;
    region regions[KALAH_LAYERS];
} layer_step;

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
                    tasks_for(span_size(movers), movers_each) *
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

static void do_task(void *context, int worker, size_t task) {
    const layer_step *step = context;
    const region *part = step->regions;
    for (; task >= part->task_count; part++) {
        task -= part->task_count;
    }
    const size_t across = tasks_for(span_size(part->others), part->others_each);
    const row_span movers = piece_of(part->movers, task / across, part->movers_each);
    const row_span others = piece_of(part->others, task % across, part->others_each);
    if (step->beginning) {
        tile_begin_lines(&step->stack, movers.seeds, others);
    } else if (step->stack.tables->rules.avalanche) {
        tile_solve_avalanches(&step->stack, movers, others);
    } else {
        tile_solve(&step->stack, &step->benches[worker], movers, others);
    }
}

static void run_step(layer_step *step, int seeds, thread_pool *pool) {
    size_t tasks = 0;
    uint64_t positions = 0;
    for (int other = 0; other <= seeds; other++) {
        const region *part = &step->regions[other];
        tasks += part->task_count;
        positions += (uint64_t)span_size(part->movers) * span_size(part->others);
    }
    const int threads = pool->threads;
    pool->threads = positions < BYTES_WORTH_THREADS ? 1 : threads;
    pool_run(pool, tasks, step->beginning ? 0 : positions, do_task, step);
    pool->threads = threads;
}

static void run_steps(layer_step *step, int seeds, thread_pool *pool) {
    const kalah_tables *tables = step->stack.tables;
    int levels = 0;
    for (int other = 0; other <= seeds; other++) {
        const row_span movers = all_rows(tables, seeds - other);
        step->regions[other] = region_of(movers, movers.end, all_rows(tables, other),
                                         tasks_for(LINE_TASK_BYTES, movers.end));
        const int own_levels = tables->move_table->pages[other].levels;
        levels = max_int(own_levels, levels);
    }
    step->beginning = true;
    run_step(step, seeds, pool);
    step->beginning = false;
    for (int half = 0; half < 2 * levels; half++) {
        for (int other = 0; other <= seeds; other++) {
            step->regions[other] =
                region_of_level(tables, seeds - other, other, half / 2, half % 2 == 0);
        }
        run_step(step, seeds, pool);
    }
}

static duru_status solve_layer(kalah_tables *tables, int seeds, thread_pool *pool,
                               duru_error *error) {
    table *layer = layer_of(tables, seeds);
    const size_t bench_bytes = (size_t)pool->threads * sizeof(tile_bench);
    layer_step step = {.stack.tables = tables, .benches = large_alloc(bench_bytes)};
    for (int below = 0; below < seeds; below++) {
        step.stack.layers[below] = layer_of(tables, below)->bytes;
    }
    uint8_t *shares = layer->size <= SIZE_MAX ? pool_alloc(pool, (size_t)layer->size) : NULL;
    step.stack.layers[seeds] = shares;
    const bool ready = shares && step.benches && move_table_extend(tables, seeds);
    const uint64_t done = pool->done + layer->size;
    if (ready) {
        run_steps(&step, seeds, pool);
    }
    pool->done = done;
    large_free(step.benches, bench_bytes);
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
    duru_tables_plan plan = {.memory_bytes = last < 0 ? 0 : (size_t)threads * sizeof(tile_bench)};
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
