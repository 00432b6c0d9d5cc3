#include "games/hawalis/tables/matrix/family.h"

#include "base/bits.h"

#include <stdlib.h>
#include <string.h>

enum { RANKS_A_TASK = 4096, SWEEP_KEYS = HAWALIS_MAX_HOLES * (HAWALIS_MAX_COUNTERS + 1) };

typedef struct {
    side_family *family;
    const hawalis_rules *rules;
    const side_index *index;
    uint16_t *keys; /* by rank */
} family_job;

static bool graph_reserve_nodes(side_graph *graph, size_t count) {
    graph->count = count;
    graph->first = calloc(count + 1, sizeof *graph->first);
    graph->exposed = malloc(count + 1);
    return graph->first && graph->exposed;
}

/* Expects each arrangement's number of moves one place on in `first`, and sums them. */
static bool graph_reserve_steps(side_graph *graph) {
    for (size_t node = 0; node < graph->count; node++) {
        graph->first[node + 1] += graph->first[node];
    }
    graph->steps = calloc((size_t)graph->first[graph->count] + 1, sizeof *graph->steps);
    return graph->steps;
}

void graph_free(side_graph *graph) {
    free(graph->first);
    free(graph->steps);
    free(graph->exposed);
}

/* Orders the core so that a sweep meets most moves' targets before the moves, which saves it two
 * sweeps in three. Sowing takes counters forward, so those that stand furthest on come first. Sides
 * of single counters never become anything else, and go before the rest; each of their moves is one
 * step forward, round the ring. */
static uint16_t sweep_key(int holes, hawalis_side side) {
    int forward = 0;
    for (int hole = 0; hole < HAWALIS_MAX_HOLES; hole++) {
        forward += hole * side.hole[hole];
    }
    return (uint16_t)(hawalis_two_or_more(side) ? SWEEP_KEYS - 1 - forward
                                                : holes - 1 - forward % holes);
}

static void count_moves(void *context, int worker, size_t task) {
    (void)worker;
    const family_job *job = context;
    side_graph *all = &job->family->all;
    size_t rank = task * RANKS_A_TASK;
    hawalis_side side = side_at_rank(job->index, job->family->counters, (uint32_t)rank);
    for (size_t end = task_end(task, all->count, RANKS_A_TASK); rank < end; rank++) {
        all->first[rank + 1] = (uint32_t)count_bits(hawalis_moves(job->rules, side));
        all->exposed[rank] = exposed_endings(job->rules, side);
        job->keys[rank] = sweep_key(job->rules->holes, side);
        side_advance(&side);
    }
}

static void sow_moves(void *context, int worker, size_t task) {
    (void)worker;
    const family_job *job = context;
    const side_graph *all = &job->family->all;
    size_t rank = task * RANKS_A_TASK;
    side_step *step = all->steps + all->first[rank];
    hawalis_side side = side_at_rank(job->index, job->family->counters, (uint32_t)rank);
    for (size_t end = task_end(task, all->count, RANKS_A_TASK); rank < end; rank++) {
        for (uint32_t moves = hawalis_moves(job->rules, side); moves;) {
            hawalis_side sown = side;
            unsigned ending = sow_to_ending(job->rules, &sown, pop_bit(&moves));
            *step++ = step_to(side_rank(job->index, sown), ending);
        }
        side_advance(&side);
    }
}

/* Peels off the arrangements that nothing left moves to, until there are none. Those that have no
 * `layer` by then are the core. */
static void peel_layers(side_family *family, uint32_t *arrivals, uint32_t *layer) {
    const side_graph *all = &family->all;
    uint32_t *queue = family->order;
    for (size_t i = 0; i < all->first[all->count]; i++) {
        arrivals[step_target(all->steps[i])]++;
    }
    uint32_t peeled = 0;
    for (uint32_t rank = 0; rank < all->count; rank++) {
        queue[peeled] = rank;
        peeled += arrivals[rank] == 0;
    }
    for (uint32_t next = 0; next < peeled; family->layers++) {
        family->layer_start[family->layers] = next;
        for (uint32_t end = peeled; next < end; next++) {
            layer[queue[next]] = (uint32_t)family->layers;
            for (size_t i = all->first[queue[next]]; i < all->first[queue[next] + 1]; i++) {
                queue[peeled] = step_target(all->steps[i]);
                peeled += --arrivals[queue[peeled]] == 0;
            }
        }
    }
    family->layer_start[family->layers] = peeled;
}

/* Puts each layer, and the core, in order of rank, so that a pass goes through memory one way. */
static void sort_layers(side_family *family, const uint32_t *arrivals, const uint32_t *layer) {
    uint32_t *next_place = family->layer_start;
    for (uint32_t rank = 0; rank < family->all.count; rank++) {
        family->order[next_place[arrivals[rank] ? family->layers : layer[rank]]++] = rank;
    }
    /* Each start has moved up to the next one. */
    memmove(family->layer_start + 1, next_place, family->layers * sizeof *next_place);
    family->layer_start[0] = 0;
}

/* Numbers the core by key, and then by falling rank. */
static void place_core(const family_job *job, uint32_t *places) {
    side_family *family = job->family;
    const uint32_t *ranks = family->order + family->layer_start[family->layers];
    uint32_t next_place[SWEEP_KEYS + 1] = {0};
    for (size_t i = 0; i < family->core.count; i++) {
        next_place[job->keys[ranks[i]] + 1]++;
    }
    for (size_t key = 0; key < SWEEP_KEYS; key++) {
        next_place[key + 1] += next_place[key];
    }
    for (size_t i = family->core.count; i-- > 0;) {
        const uint32_t rank = ranks[i];
        const uint32_t place = places[rank] = next_place[job->keys[rank]]++;
        family->core_ranks[place] = rank;
        family->core.exposed[place] = family->all.exposed[rank];
        family->core.first[place + 1] = family->all.first[rank + 1] - family->all.first[rank];
    }
}

static bool copy_core(const family_job *job, uint32_t *places) {
    side_family *family = job->family;
    const side_graph *all = &family->all;
    side_graph *core = &family->core;
    const size_t count = all->count - family->layer_start[family->layers];
    family->core_ranks = calloc(count, sizeof *family->core_ranks);
    if (!family->core_ranks || !graph_reserve_nodes(core, count)) {
        return false;
    }
    place_core(job, places);
    if (!graph_reserve_steps(core)) {
        return false;
    }
    for (size_t at = all->count - count; at < all->count; at++) {
        const uint32_t rank = family->order[at];
        side_step *step = core->steps + core->first[places[rank]];
        for (size_t i = all->first[rank]; i < all->first[rank + 1]; i++) {
            *step++ = step_to(places[step_target(all->steps[i])], step_ending(all->steps[i]));
        }
    }
    return true;
}

static bool find_core(const family_job *job) {
    side_family *family = job->family;
    size_t count = family->all.count;
    uint32_t *arrivals = calloc(count, sizeof *arrivals);
    uint32_t *layer = calloc(count, sizeof *layer);
    family->order = calloc(count + 1, sizeof *family->order);
    family->layer_start = calloc(count + 1, sizeof *family->layer_start);
    bool found = arrivals && layer && family->order && family->layer_start;
    if (found) {
        peel_layers(family, arrivals, layer);
        sort_layers(family, arrivals, layer);
        found = copy_core(job, arrivals); /* whose room it reuses */
    }
    free(layer);
    free(arrivals);
    return found;
}

static bool find_moves(family_job *job, thread_pool *pool) {
    size_t tasks = tasks_for(job->family->all.count, RANKS_A_TASK);
    pool_run(pool, tasks, 0, count_moves, job);
    if (!graph_reserve_steps(&job->family->all)) {
        return false;
    }
    pool_run(pool, tasks, 0, sow_moves, job);
    return !pool->stopped;
}

bool family_init(side_family *family, const hawalis_rules *rules, const side_index *index,
                 int counters, thread_pool *pool) {
    const size_t count = (size_t)index->count[counters];
    *family = (side_family){.counters = counters};
    family_job job = {family, rules, index, calloc(count, sizeof *job.keys)};
    bool made = job.keys && graph_reserve_nodes(&family->all, count) && find_moves(&job, pool) &&
                find_core(&job);
    free(job.keys);
    return made;
}

void family_free(side_family *family) {
    graph_free(&family->all);
    graph_free(&family->core);
    free(family->order);
    free(family->core_ranks);
    free(family->layer_start);
    *family = (side_family){0};
}

uint64_t family_bytes(const side_index *index, int counters) {
    /* A hole holds two or more in as many ways as two counters fewer can be arranged. */
    uint64_t count = index->count[counters];
    uint64_t steps =
        count + (counters > 2 ? index->count[counters - 2] * (uint64_t)index->holes : 0);
    uint64_t graph = count * (sizeof(uint32_t) + 1) + steps * sizeof(side_step);
    return graph + graph / 2 + (count + count / 2) * sizeof(uint32_t);
}
