#include "engine/long_solve/planner.h"

#include "base/minmax.h"

#include <limits.h>
#include <math.h>
#include <stdlib.h>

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
    if (node->paused_costs.yes > 0 && node->paused_need == need) {
        return node->paused_costs;
    }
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
    return need_after_move(self->step, edge->again, need);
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
    if (score_answers(node->score, need)) {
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

static int first_need(const planner *self, const graph_node *subject, score_bounds score) {
    const score_outlook *look = &subject->outlook;
    const int parity = abs(score.least % self->step);
    const int win = parity ? parity : self->step;
    if (!score_answers(score, win) || !score_answers(score, parity)) {
        return score_answers(score, win) ? parity : win;
    }
    const float likeliest = look->odds_slope > 0 ? look->odds / look->odds_slope : 0;
    const int need =
        parity + self->step * (int)lroundf((likeliest - (float)parity) / (float)self->step);
    return min_int(max_int(need, score.least + self->step), score.most);
}

int planner_question(const planner *self, const graph_node *subject) {
    return first_need(self, subject, subject->score);
}

/* The move that looks cheapest to prove good enough. */
static const graph_edge *most_proving_edge(const graph_node *node) {
    const graph_edge *best = node->edges;
    for (const graph_edge *edge = best; edge < node->edges + node->edge_count; edge++) {
        best = edge_costs(edge).yes < edge_costs(best).yes ? edge : best;
    }
    return best;
}

/* As in df-pn: a move is worked on until it looks much worse than its best rival, or takes the
 * position past a threshold. The result is for the side to move next. */
static answer_costs thresholds_after(const graph_node *node, const graph_edge *best,
                                     answer_costs thresholds) {
    const double much_worse = 2;
    for (const graph_edge *edge = node->edges; edge < node->edges + node->edge_count; edge++) {
        if (edge != best) {
            thresholds.yes = fmin(thresholds.yes, much_worse * edge_costs(edge).yes);
            thresholds.no -= edge_costs(edge).no;
        }
    }
    return best->again ? thresholds : (answer_costs){thresholds.no, thresholds.yes};
}

static plan descend(const planner *self, graph_node *node, int need) {
    const double least_growth = 1.25; /* so that a position is not taken up just to be dropped */
    answer_costs thresholds = {INFINITY, INFINITY};
    while (node->edges) {
        const graph_edge *best = most_proving_edge(node);
        thresholds = thresholds_after(node, best, thresholds);
        need = need_after_edge(self, best, need);
        node = best->to;
    }
    thresholds.yes = fmax(thresholds.yes, least_growth * node->costs.yes);
    thresholds.no = fmax(thresholds.no, least_growth * node->costs.no);
    return (plan){node, {need, thresholds}, cheaper(node->costs)};
}

plan planner_choose(planner *self, graph_node *subject) {
    for (score_bounds assumed = subject->score; assumed.least < assumed.most;) {
        const int need = first_need(self, subject, assumed);
        self->pass++;
        weigh(self, subject, need);
        if (cheaper(subject->costs) > 0) {
            return descend(self, subject, need);
        }
        assumed = subject->costs.yes > 0 ? (score_bounds){assumed.least, need - self->step}
                                         : (score_bounds){need, assumed.most};
    }
    return (plan){0};
}

/* A yes needs one move, and a no needs them all, which count alike. */
static double share_proved(const planner *self, graph_node *node, int need, bool yes) {
    if (score_answers(node->score, need) || !node->edges) {
        return yes ? node->score.least >= need : node->score.most < need;
    }
    if (node->pass == self->pass) {
        return node->share_proved;
    }
    node->pass = self->pass;
    const graph_edge *first = yes ? most_proving_edge(node) : node->edges;
    const int count = yes ? 1 : node->edge_count;
    double share = 0;
    for (const graph_edge *edge = first; edge < first + count; edge++) {
        share +=
            share_proved(self, edge->to, need_after_edge(self, edge, need), yes == edge->again);
    }
    return node->share_proved = share / count;
}

double planner_share_proved(planner *self, graph_node *subject) {
    const int need = planner_question(self, subject);
    self->pass++;
    weigh(self, subject, need);
    self->pass++;
    return share_proved(self, subject, need, subject->costs.yes < subject->costs.no);
}
