/* Which position to work on next: proof-number search over the graph, with jobs for leaves. */
#ifndef ENGINE_LONG_SOLVE_PLANNER_H
#define ENGINE_LONG_SOLVE_PLANNER_H

#include "engine/long_solve/graph.h"

typedef struct {
    int step;      /* as in the game's job_backend */
    uint64_t pass; /* counts the passes through the graph */
} planner;

typedef struct {
    graph_node *node; /* NULL if there is nothing to do until a job comes back */
    score_question question;
    double nodes; /* that the job is expected to take */
} plan;

/* Brings the scores of split nodes up to date with those below them. */
void planner_back_up(planner *self, graph_node *root);

/* The need to ask about first: does the side to move win? If not, does it draw? Then the margin,
 * from the likeliest outwards. The subject's score must be open. */
int planner_question(const planner *self, const graph_node *subject);

/* A job for that question. One that is out is assumed to get its likelier answer, and if that would
 * settle the question, the job is for the next. */
plan planner_choose(planner *self, graph_node *subject);

/* An estimate, from 0 to 1, of how much of the likelier answer to the question is proved. */
double planner_share_proved(planner *self, graph_node *subject);

#endif
