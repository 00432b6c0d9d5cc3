#include "games/hawalis/tables/matrix/orbit.h"

#include "base/bits.h"
#include "base/random.h"

#include <stdlib.h>

enum { FIRST_ROOM = 64, SLOTS_A_NODE = 2 };

side_orbit orbit_new(const hawalis_rules *rules, const side_index *index, int counters) {
    return (side_orbit){.rules = rules, .index = index, .counters = counters};
}

void orbit_free(side_orbit *orbit) {
    graph_free(&orbit->graph);
    free(orbit->sides);
    free(orbit->ranks);
    free(orbit->depths);
    free(orbit->slots);
    *orbit = (side_orbit){0};
}

/* The slot that holds `rank`, or the empty one where it belongs. */
static uint32_t *slot_for(const side_orbit *orbit, uint32_t rank) {
    const size_t mask = SLOTS_A_NODE * orbit->node_room - 1;
    size_t at = (size_t)scramble(rank) & mask;
    while (orbit->slots[at] && orbit->ranks[orbit->slots[at] - 1] != rank) {
        at = (at + 1) & mask;
    }
    return &orbit->slots[at];
}

/* Leaves the block as it was if that fails. */
static void *enlarged(void *block, size_t bytes, bool *fits) {
    void *larger = realloc(block, bytes);
    if (larger) {
        return larger;
    }
    *fits = false;
    return block;
}

static bool make_node_room(side_orbit *orbit) {
    side_graph *graph = &orbit->graph;
    size_t room = orbit->node_room ? 2 * orbit->node_room : FIRST_ROOM;
    free(orbit->slots);
    orbit->slots = calloc(SLOTS_A_NODE * room, sizeof *orbit->slots);
    bool fits = orbit->slots;
    graph->first = enlarged(graph->first, (room + 1) * sizeof *graph->first, &fits);
    graph->exposed = enlarged(graph->exposed, room, &fits);
    orbit->sides = enlarged(orbit->sides, room * sizeof *orbit->sides, &fits);
    orbit->ranks = enlarged(orbit->ranks, room * sizeof *orbit->ranks, &fits);
    orbit->depths = enlarged(orbit->depths, room * sizeof *orbit->depths, &fits);
    orbit->node_room = room;
    for (uint32_t node = 0; fits && node < graph->count; node++) {
        *slot_for(orbit, orbit->ranks[node]) = node + 1;
    }
    return fits;
}

/* Finds or adds a node, at the frontier's depth. */
static bool meet(side_orbit *orbit, hawalis_side side, uint32_t *node) {
    side_graph *graph = &orbit->graph;
    if (graph->count == orbit->node_room && !make_node_room(orbit)) {
        return false;
    }
    uint32_t rank = side_rank(orbit->index, side);
    uint32_t *slot = slot_for(orbit, rank);
    if (!*slot) {
        orbit->sides[graph->count] = side;
        orbit->ranks[graph->count] = rank;
        orbit->depths[graph->count] = orbit->radius;
        graph->exposed[graph->count] = exposed_endings(orbit->rules, side);
        *slot = (uint32_t)++graph->count;
    }
    *node = *slot - 1;
    return true;
}

bool orbit_add_root(side_orbit *orbit, hawalis_side side) {
    uint32_t node = 0;
    if (!meet(orbit, side, &node)) {
        return false;
    }
    orbit->graph.first[node] = orbit->graph.first[node + 1] = 0;
    return true;
}

static bool expand_next(side_orbit *orbit) {
    side_graph *graph = &orbit->graph;
    uint32_t used = graph->first[orbit->expanded];
    bool fits = true;
    if (used + HAWALIS_MAX_HOLES > orbit->step_room) {
        orbit->step_room = 2 * orbit->step_room + FIRST_ROOM;
        graph->steps = enlarged(graph->steps, orbit->step_room * sizeof *graph->steps, &fits);
    }
    const hawalis_side side = orbit->sides[orbit->expanded];
    for (uint32_t moves = hawalis_moves(orbit->rules, side); fits && moves;) {
        hawalis_side sown = side;
        unsigned ending = sow_to_ending(orbit->rules, &sown, pop_bit(&moves));
        uint32_t target = 0;
        fits = meet(orbit, sown, &target);
        graph->steps[used++] = step_to(target, ending);
    }
    graph->first[++orbit->expanded] = used;
    return fits;
}

bool orbit_grow(side_orbit *orbit) {
    side_graph *graph = &orbit->graph;
    orbit->radius++;
    for (size_t frontier_end = graph->count; orbit->expanded < frontier_end;) {
        if (!expand_next(orbit)) {
            return false;
        }
    }
    for (size_t node = orbit->expanded; node < graph->count; node++) {
        graph->first[node + 1] = graph->first[node];
    }
    return true;
}

int64_t orbit_find(const side_orbit *orbit, hawalis_side side) {
    if (!orbit->graph.count || hawalis_counters(side) != orbit->counters) {
        return ORBIT_NO_NODE;
    }
    return (int64_t)*slot_for(orbit, side_rank(orbit->index, side)) - 1;
}
