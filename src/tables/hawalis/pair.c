#include "tables/hawalis/pair.h"

#include "tables/hawalis/workshop.h"

/* Rows whose moves all lead to rows that are settled. */
typedef struct {
    const workshop *shop;
    const uint32_t *ranks;
    size_t count;
} layer_job;

static cell *settle_big_to_move(const workshop *shop, uint32_t rank) {
    const class_pair *pair = shop->pair;
    const side_graph *graph = &pair->big->all;
    cell *best = pair->big_to_move + rank * shop->width;
    for (size_t i = graph->first[rank]; i < graph->first[rank + 1]; i++) {
        side_step step = graph->steps[i];
        choose_big_move(shop, best, best, step,
                        pair->small_to_move + step_target(step) * shop->width);
    }
    return best;
}

static void finish_core_strip(void *context, int worker, size_t task) {
    (void)worker;
    const layer_job *job = context;
    for (size_t i = task * STRIP_LANES; i < task_end(task, job->count, STRIP_LANES); i++) {
        settle_big_to_move(job->shop, job->ranks[i]);
    }
}

static void settle_layer_strip(void *context, int worker, size_t task) {
    const layer_job *job = context;
    const workshop *shop = job->shop;
    const workbench *bench = &shop->benches[worker];
    const uint32_t *ranks = job->ranks + task * STRIP_LANES;
    row_batch batch;
    batch.count = task_end(task, job->count, STRIP_LANES) - task * STRIP_LANES;
    for (size_t lane = 0; lane < batch.count; lane++) {
        batch.big_to_move[lane] = settle_big_to_move(shop, ranks[lane]);
        batch.small_to_move[lane] = bench->rows + lane * shop->width;
        batch.exposed[lane] = shop->pair->big->all.exposed[ranks[lane]];
    }
    choose_small_moves(shop, bench, &batch);
    for (size_t lane = 0; lane < batch.count; lane++) {
        row_merge(shop->pair->small_to_move + ranks[lane] * shop->width, batch.small_to_move[lane],
                  shop->width);
    }
}

/* Step 3: one pass over the rest, from the core outwards. */
static void settle_layers(const workshop *shop, crew *team, uint64_t worth) {
    const side_family *big = shop->pair->big;
    uint64_t row_worth = worth / big->all.count;
    layer_job job = {shop, big->core_ranks, big->core.count};
    crew_run(team, tasks_for(job.count, STRIP_LANES),
             worth - row_worth * (big->all.count - job.count), finish_core_strip, &job);
    for (size_t layer = big->layers; layer-- > 0;) {
        job.ranks = big->order + big->layer_start[layer];
        job.count = big->layer_start[layer + 1] - big->layer_start[layer];
        crew_run(team, tasks_for(job.count, STRIP_LANES), row_worth * job.count, settle_layer_strip,
                 &job);
    }
}

duru_status pair_solve(const class_pair *pair, crew *team, uint64_t worth, duru_error *error) {
    const uint64_t quarter = worth / 4;
    workshop shop;
    bool fits = workshop_init(&shop, pair, team->threads);
    if (fits) {
        value_captures(&shop, team, quarter);
        fits = settle_core(&shop, team, worth - 2 * quarter);
    }
    if (fits) {
        settle_layers(&shop, team, quarter);
    }
    workshop_free(&shop);
    return fits ? crew_status(team, error) : crew_failure(team, error);
}

uint64_t pair_working_bytes(const side_index *index, int big, int small, int threads) {
    /* Two copies of the core, which is under half of a family's rows wherever size matters. */
    uint64_t copies = index->count[big] * (cells_for(index->count[small]) * sizeof(cell) + 1);
    return copies + workshop_bytes(index, small, threads);
}
