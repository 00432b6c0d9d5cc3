#include "tables/hawalis/family.h"

#include "base/bits.h"

#include <stdlib.h>

enum { RANKS_A_TASK = 4096 };

typedef struct {
    side_family *family;
    const hawalis_rules *rules;
    const side_index *index;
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

static void count_moves(void *context, int worker, size_t task) {
    (void)worker;
    const family_job *job = context;
    side_graph *all = &job->family->all;
    size_t rank = task * RANKS_A_TASK;
    hawalis_side side = side_at_rank(job->index, job->family->counters, (uint32_t)rank);
    for (size_t end = task_end(task, all->count, RANKS_A_TASK); rank < end; rank++) {
        all->first[rank + 1] = (uint32_t)count_bits(hawalis_moves(job->rules, side));
        all->exposed[rank] = exposed_endings(job->rules, side);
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

/* Peels off the arrangements that nothing left moves to, until there are none. `arrivals` is left
 * above zero just for the core. */
static void peel_layers(side_family *family, uint32_t *arrivals) {
    const side_graph *all = &family->all;
    uint32_t *order = family->order;
    for (size_t i = 0; i < all->first[all->count]; i++) {
        arrivals[step_target(all->steps[i])]++;
    }
    uint32_t peeled = 0;
    for (uint32_t rank = 0; rank < all->count; rank++) {
        order[peeled] = rank;
        peeled += arrivals[rank] == 0;
    }
    for (uint32_t next = 0; next < peeled; family->layers++) {
        family->layer_start[family->layers] = next;
        for (uint32_t end = peeled; next < end; next++) {
            for (size_t i = all->first[order[next]]; i < all->first[order[next] + 1]; i++) {
                order[peeled] = step_target(all->steps[i]);
                peeled += --arrivals[order[peeled]] == 0;
            }
        }
    }
    family->layer_start[family->layers] = peeled;
}

/* Numbers the core by falling rank. Sowing raises the rank unless it passes the last hole, so a
 * sweep in that order meets most moves' targets before the moves. */
static bool copy_core(side_family *family, uint32_t *arrivals) {
    const side_graph *all = &family->all;
    side_graph *core = &family->core;
    uint32_t *ranks = family->order + family->layer_start[family->layers];
    family->core_ranks = ranks;
    if (!graph_reserve_nodes(core, all->count - family->layer_start[family->layers])) {
        return false;
    }
    uint32_t *places = arrivals;
    uint32_t place = 0;
    for (uint32_t rank = (uint32_t)all->count; rank-- > 0;) {
        if (arrivals[rank]) {
            ranks[place] = rank;
            core->exposed[place] = all->exposed[rank];
            core->first[place + 1] = all->first[rank + 1] - all->first[rank];
            places[rank] = place++;
        }
    }
    if (!graph_reserve_steps(core)) {
        return false;
    }
    side_step *step = core->steps;
    for (uint32_t node = 0; node < place; node++) {
        for (size_t i = all->first[ranks[node]]; i < all->first[ranks[node] + 1]; i++) {
            *step++ = step_to(places[step_target(all->steps[i])], step_ending(all->steps[i]));
        }
    }
    return true;
}

static bool find_core(side_family *family) {
    size_t count = family->all.count;
    uint32_t *arrivals = calloc(count + 1, sizeof *arrivals);
    family->order = calloc(count + 1, sizeof *family->order);
    family->layer_start = calloc(count + 1, sizeof *family->layer_start);
    bool found = arrivals && family->order && family->layer_start;
    if (found) {
        peel_layers(family, arrivals);
        found = copy_core(family, arrivals);
    }
    free(arrivals);
    return found;
}

bool family_init(side_family *family, const hawalis_rules *rules, const side_index *index,
                 int counters, crew *team) {
    *family = (side_family){.counters = counters};
    family_job job = {family, rules, index};
    if (!graph_reserve_nodes(&family->all, (size_t)index->count[counters])) {
        return false;
    }
    size_t tasks = tasks_for(family->all.count, RANKS_A_TASK);
    crew_run(team, tasks, 0, count_moves, &job);
    if (!graph_reserve_steps(&family->all)) {
        return false;
    }
    crew_run(team, tasks, 0, sow_moves, &job);
    return !team->stopped && find_core(family);
}

void family_free(side_family *family) {
    graph_free(&family->all);
    graph_free(&family->core);
    free(family->order);
    free(family->layer_start);
    *family = (side_family){0};
}

uint64_t family_bytes(const side_index *index, int counters) {
    /* A hole holds two or more in as many ways as two counters fewer can be arranged. */
    uint64_t count = index->count[counters];
    uint64_t steps =
        count + (counters > 2 ? index->count[counters - 2] * (uint64_t)index->holes : 0);
    uint64_t graph = count * (sizeof(uint32_t) + 1) + steps * sizeof(side_step);
    return graph + graph / 2 + count * sizeof(uint32_t);
}
