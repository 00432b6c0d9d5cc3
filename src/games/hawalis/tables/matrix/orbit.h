/* An orbit: the arrangements that one side can reach from a root while nothing is taken from it.
 * It grows a move at a time, and numbers its arrangements, or nodes, as it meets them. */
#ifndef GAMES_HAWALIS_TABLES_MATRIX_ORBIT_H
#define GAMES_HAWALIS_TABLES_MATRIX_ORBIT_H

#include "games/hawalis/tables/matrix/family.h"

enum { ORBIT_NO_NODE = -1, ORBIT_BYTES_A_NODE = 128 /* about */ };

typedef struct {
    const hawalis_rules *rules;
    const side_index *index;
    int counters;
    side_graph graph; /* nodes from `expanded` on are the frontier, and have no moves yet */
    size_t expanded;
    int radius; /* the frontier's depth */
    hawalis_side *sides;
    uint32_t *ranks;
    int *depths;     /* the fewest moves from a root */
    uint32_t *slots; /* a transposition table on rank, of nodes plus one */
    size_t node_room, step_room;
} side_orbit;

/* An orbit with no root yet. */
side_orbit orbit_new(const hawalis_rules *rules, const side_index *index, int counters);
void orbit_free(side_orbit *orbit);

/* These return false if memory ran out, after which the orbit can only be freed. Roots come before
 * any growth. */
bool orbit_add_root(side_orbit *orbit, hawalis_side side);
bool orbit_grow(side_orbit *orbit);

/* A node, or ORBIT_NO_NODE. */
int64_t orbit_find(const side_orbit *orbit, hawalis_side side);

static inline bool orbit_is_closed(const side_orbit *orbit) {
    return orbit->expanded == orbit->graph.count;
}

#endif
