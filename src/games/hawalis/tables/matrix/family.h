/* A family: every arrangement of so many counters on one side, and the moves between them.
 *
 * Most arrangements can never come back, so they need no iteration: they are peeled off in layers,
 * each of which moves only to later layers or to the core that is left. */
#ifndef GAMES_HAWALIS_TABLES_MATRIX_FAMILY_H
#define GAMES_HAWALIS_TABLES_MATRIX_FAMILY_H

#include "games/hawalis/tables/index.h"
#include "platform/thread_pool.h"

/* A move, as the arrangement it leads to and its ending: the column of its last hole if that is in
 * the inner row, else one of the two below.
 *
 *     | 28 bits: target | 4 bits: ending |
 */
typedef uint32_t side_step;

enum {
    ENDING_OUTER = HAWALIS_MAX_COLUMNS, /* a pass too */
    ENDING_NEVER,                       /* an endless move, whose target is where it began */
    ENDINGS,
};

static inline side_step step_to(uint32_t target, unsigned ending) {
    return target << 4 | ending;
}

static inline uint32_t step_target(side_step step) {
    return step >> 4;
}

static inline unsigned step_ending(side_step step) {
    return step & 15;
}

/* Sows a legal move, and returns its ending. An endless one leaves `side` as it was. */
static inline unsigned sow_to_ending(const hawalis_rules *rules, hawalis_side *side, int move) {
    hawalis_side sown = *side;
    int last = hawalis_sow(rules, &sown, move);
    if (last == HAWALIS_ENDLESS) {
        return ENDING_NEVER;
    }
    *side = sown;
    return last < rules->columns ? ENDING_OUTER : (unsigned)(last - rules->columns);
}

/* The endings that capture from `side`, a bit each. */
static inline uint8_t exposed_endings(const hawalis_rules *rules, hawalis_side side) {
    /* Facing rows run opposite ways, so the inner row's bits are reversed. */
    uint32_t bits = hawalis_occupied(side) >> rules->columns;
    bits = (bits & 0x0f) << 4 | bits >> 4;
    bits = (bits & 0x33) << 2 | (bits >> 2 & 0x33);
    bits = (bits & 0x55) << 1 | (bits >> 1 & 0x55);
    const uint32_t outer = hawalis_occupied(side) & ((1U << rules->columns) - 1);
    return (uint8_t)(bits >> (HAWALIS_MAX_COLUMNS - rules->columns) |
                     (rules->capture_column ? outer : 0));
}

/* What one of those endings leaves of `side`. */
static inline hawalis_side side_after_capture(const hawalis_rules *rules, hawalis_side side,
                                              int ending) {
    return (hawalis_side){side.lanes & ~rules->column[rules->columns + ending]};
}

/* Arrangement i has the moves steps[first[i]] up to, but not including, steps[first[i + 1]]. */
typedef struct {
    size_t count;
    uint32_t *first;
    side_step *steps;
    uint8_t *exposed;
} side_graph;

void graph_free(side_graph *graph);

typedef struct {
    int counters;
    side_graph all;        /* numbered by rank */
    side_graph core;       /* numbered by place in `core_ranks` */
    uint32_t *order;       /* ranks: the layers, outermost first, then the core */
    uint32_t *core_ranks;  /* in the order that suits a sweep */
    uint32_t *layer_start; /* places in `order`, and one more for the core */
    size_t layers;
} side_family;

/* False if memory ran out or the pool was stopped; the family must be freed either way. */
bool family_init(side_family *family, const hawalis_rules *rules, const side_index *index,
                 int counters, thread_pool *pool);
void family_free(side_family *family);

/* About what a family takes. */
uint64_t family_bytes(const side_index *index, int counters);

#endif
