/* Which position to work on next: proof-number search over the graph, with jobs for leaves. */
#ifndef ENGINE_LONG_SOLVE_PLANNER_H
#define ENGINE_LONG_SOLVE_PLANNER_H

#include "engine/long_solve/graph.h"

typedef struct {
    int step;      /* the game's score_step */
    uint64_t pass; /* counts the passes through the graph */
} planner;

typedef struct {
    graph_node *node; /* NULL if there is nothing to do until a job comes back */
    int need;
    double nodes; /* that the job is expected to take */
} plan;

/* Brings the scores of split nodes up to date with those below them. */
void planner_back_up(planner *self, graph_node *root);

/* It narrows the subject's score from whichever end looks cheaper, so that a solve that is cut
 * short has proved bounds to show. A job that is out is assumed to get its likelier answer. */
plan planner_choose(planner *self, graph_node *subject);

#endif
