/* The top of the game, as far as a long solve has split it. A node is a position at a ply, so moves
 * made in another order meet, and there is no cycle even where positions recur. */
#ifndef ENGINE_LONG_SOLVE_GRAPH_H
#define ENGINE_LONG_SOLVE_GRAPH_H

#include "engine/long_solve/job.h"

typedef struct graph_node graph_node;

typedef struct {
    graph_node *to;
    const char *move;
    bool again; /* the same side is to move */
} graph_edge;

struct graph_node {
    graph_node *next; /* in its hash chain */
    int ply;
    score_bounds range, score; /* what the rules alone allow, and what is proved */
    score_outlook outlook;
    bool busy;             /* a job is out on it */
    uint64_t wasted;       /* if it is too deep to be split: the nodes of its last job in vain */
    uint64_t paused_nodes; /* of all its jobs that paused */
    int paused_need;       /* what the last of them in this run was asked, */
    answer_costs paused_costs; /* and what it expected of the rest; or zeros */
    int edge_count;
    graph_edge *edges; /* NULL until it is split, to be solved through its moves */

    uint64_t pass; /* the last one through the graph that came here, which left one of these */
    answer_costs costs;
    double share_proved;
    char position[];
};

typedef struct {
    char spec[DURU_LONG_SPEC_SIZE];
    job_worker *worker; /* for outlooks */
    graph_node **chains;
    size_t capacity, count;
} solve_graph;

void solve_graph_free(solve_graph *graph);

/* Finds or adds the node of a position, which has no history. */
duru_status graph_node_at(solve_graph *graph, int ply, const char *position, graph_node **node,
                          duru_error *error);
/* Gives an unfinished node its edges, if it lacks them. */
duru_status graph_split(solve_graph *graph, graph_node *node, duru_error *error);

/* The score of the side that makes the move. */
static inline score_bounds edge_score(const graph_edge *edge) {
    const score_bounds score = edge->to->score;
    return edge->again ? score : (score_bounds){-score.most, -score.least};
}

#endif
