#include "engine/long_solve/planner.h"

#include "base/minmax.h"

#include <limits.h>
#include <math.h>

static const answer_costs surely_yes = {0, INFINITY};
static const answer_costs surely_no = {INFINITY, 0};

static void back_up(uint64_t pass, graph_node *node) {
    if (node->pass == pass || !node->edge_count) {
        return;
    }
    node->pass = pass;
    int most = INT_MIN;
    for (const graph_edge *edge = node->edges; edge < node->edges + node->edge_count; edge++) {
        back_up(pass, edge->to);
        const score_bounds score = edge_score(edge);
        node->score.least = max_int(score.least, node->score.least);
        most = max_int(score.most, most);
    }
    node->score.most = min_int(most, node->score.most);
}

void planner_back_up(planner *self, graph_node *root) {
    back_up(++self->pass, root);
}

static answer_costs leaf_costs(const graph_node *node, int need) {
    const double most_odds = 200;
    const score_outlook *look = &node->outlook;
    const double odds =
        fmin(fmax(look->odds - look->odds_slope * (float)need, -most_odds), most_odds);
    const double yes = exp2(look->yes_nodes - look->relief * fmax(odds, 0));
    const double no = exp2(look->no_nodes - look->relief * fmax(-odds, 0));
    const double least = 1 + (double)node->wasted;
    return (answer_costs){(least + yes) * (1 + exp2(-odds)), (least + no) * (1 + exp2(odds))};
}

static int need_after_edge(const planner *self, const graph_edge *edge, int need) {
    return edge->again ? need : self->step - need;
}

/* For the side that makes the move, as the last pass left them. */
static answer_costs edge_costs(const graph_edge *edge) {
    const answer_costs costs = edge->to->costs;
    return edge->again ? costs : (answer_costs){costs.no, costs.yes};
}

/* A node's need is the same by every path, since it follows from the side to move. */
static void weigh(const planner *self, graph_node *node, int need) {
    if (node->pass == self->pass) {
        return;
    }
    node->pass = self->pass;
    if (node->score.least >= need || node->score.most < need) {
        node->costs = node->score.least >= need ? surely_yes : surely_no;
    } else if (!node->edges) {
        const answer_costs costs = leaf_costs(node, need);
        node->costs = !node->busy ? costs : costs.yes < costs.no ? surely_yes : surely_no;
    } else {
        node->costs = surely_no;
        for (const graph_edge *edge = node->edges; edge < node->edges + node->edge_count; edge++) {
            weigh(self, edge->to, need_after_edge(self, edge, need));
            node->costs.yes = fmin(node->costs.yes, edge_costs(edge).yes);
            node->costs.no += edge_costs(edge).no;
        }
    }
}

static double cheaper(answer_costs costs) {
    return fmin(costs.yes, costs.no);
}

static double cost_of(planner *self, graph_node *subject, int need) {
    self->pass++;
    weigh(self, subject, need);
    return cheaper(subject->costs) > 0 ? cheaper(subject->costs) : INFINITY;
}

plan planner_choose(planner *self, graph_node *subject) {
    const int low = subject->score.least + self->step;
    const int high = subject->score.most;
    const int need = cost_of(self, subject, low) < cost_of(self, subject, high) ? low : high;
    if (isinf(cost_of(self, subject, need))) {
        return (plan){0};
    }
    plan next = {subject, need, 0};
    while (next.node->edges) {
        const graph_edge *best = next.node->edges;
        for (int i = 1; i < next.node->edge_count; i++) {
            const graph_edge *edge = &next.node->edges[i];
            best = edge_costs(edge).yes < edge_costs(best).yes ? edge : best;
        }
        next = (plan){best->to, need_after_edge(self, best, next.need), 0};
    }
    next.nodes = cheaper(next.node->costs);
    return next;
}
