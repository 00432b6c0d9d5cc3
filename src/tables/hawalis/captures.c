/* The values of captures, which lead to classes that are solved already. Each lane of a strip may
 * have several captures, so they are taken in rounds, one from each lane at a time. */
#include "tables/hawalis/workshop.h"

#include "base/bits.h"

typedef struct {
    const workshop *shop;
    const workbench *bench;
    size_t first, count; /* the ranks of the strip's rows */
} strip_job;

/* `endings` has one ending, or none, for each lane. */
static void choose_by_ending(const strip_job *job, const slice_links *links,
                             const uint8_t endings[STRIP_LANES]) {
    for (int ending = 0; ending < job->shop->pair->rules->columns; ending++) {
        slice lanes;
        if (lanes_with_ending(&lanes, endings, ending)) {
            strip_choose(job->bench->best, job->bench->after, links[ending], &lanes);
        }
    }
}

static void store_best(const strip_job *job, cell *matrix) {
    size_t width = job->shop->width;
    cell *rows[STRIP_LANES];
    for (size_t lane = 0; lane < STRIP_LANES; lane++) {
        rows[lane] = lane < job->count ? matrix + (job->first + lane) * width : job->bench->spare;
    }
    strip_store(rows, job->bench->best, width);
}

/* Loads the rows `targets` of every class that a capture from the small side can lead to. */
static void load_small_reduced(const strip_job *job, const uint32_t targets[STRIP_LANES]) {
    const class_pair *pair = job->shop->pair;
    job->bench->after[0].words = ~(slice_words){0};
    for (int left = 1; left < pair->small->counters; left++) {
        size_t width = cells_for(pair->index->count[left]);
        const cell *rows[STRIP_LANES];
        for (size_t lane = 0; lane < STRIP_LANES; lane++) {
            rows[lane] = pair->small_reduced[left] + targets[lane] * width;
        }
        strip_load_opposite(job->bench->after + job->shop->reduced_start[left], rows, width);
    }
}

static void value_big_captures(const strip_job *job) {
    enum { ROUNDS = HAWALIS_MAX_HOLES + 1 };
    const side_graph *graph = &job->shop->pair->big->all;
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
        rounds = round > rounds ? round : rounds;
    }
    for (size_t round = 0; round < rounds; round++) {
        load_small_reduced(job, targets[round]);
        choose_by_ending(job, job->shop->captures, endings[round]);
    }
    store_best(job, job->shop->pair->big_to_move);
}

static const cell *row_after_capture(const workshop *shop, hawalis_side side, int ending) {
    const class_pair *pair = shop->pair;
    hawalis_side reduced = side_after_capture(pair->rules, side, ending);
    int left = hawalis_counters(reduced);
    return left ? pair->big_reduced[left] + side_rank(pair->index, reduced) * shop->width
                : shop->lost;
}

static void value_small_captures(const strip_job *job) {
    const class_pair *pair = job->shop->pair;
    const cell *rows[HAWALIS_MAX_COLUMNS][STRIP_LANES];
    uint8_t endings[HAWALIS_MAX_COLUMNS][STRIP_LANES] = {{0}};
    size_t rounds = 0;
    hawalis_side side = side_at_rank(pair->index, pair->big->counters, (uint32_t)job->first);
    for (size_t lane = 0; lane < job->count; lane++, side_advance(&side)) {
        size_t round = 0;
        for (uint32_t exposed = pair->big->all.exposed[job->first + lane]; exposed; round++) {
            int ending = pop_bit(&exposed);
            rows[round][lane] = row_after_capture(job->shop, side, ending);
            endings[round][lane] = (uint8_t)(1U << ending);
        }
        rounds = round > rounds ? round : rounds;
    }
    for (size_t round = 0; round < rounds; round++) {
        for (size_t lane = 0; lane < STRIP_LANES; lane++) {
            rows[round][lane] = endings[round][lane] ? rows[round][lane] : job->shop->lost;
        }
        strip_load_opposite(job->bench->after, rows[round], job->shop->width);
        choose_by_ending(job, job->shop->moves, endings[round]);
    }
    store_best(job, pair->small_to_move);
}

static void value_strip(void *context, int worker, size_t task) {
    const workshop *shop = context;
    size_t first = task * STRIP_LANES;
    size_t end = task_end(task, shop->pair->big->all.count, STRIP_LANES);
    strip_job job = {shop, &shop->benches[worker], first, end - first};
    value_big_captures(&job);
    value_small_captures(&job);
}

void value_captures(const workshop *shop, crew *team, uint64_t worth) {
    size_t strips = tasks_for(shop->pair->big->all.count, STRIP_LANES);
    crew_run(team, strips, worth, value_strip, (void *)shop);
}
