#include "engine/long_solve/long_solve.h"

#include "base/error.h"
#include "base/minmax.h"
#include "base/value.h"
#include "engine/long_solve/journal.h"
#include "engine/long_solve/planner.h"

#include <stdlib.h>

/* Estimates may be far off, so only so many splits are made on their word before a job is tried. */
enum { MOST_UNTRIED_SPLITS = 8 };

typedef struct {
    duru_solved_line solved;
    const char *moves[DEEPEST_SPLIT + 1];
} graph_line;

struct long_solve {
    long_solve_setup setup;
    solve_graph graph;
    graph_node *root;
    planner planner;
    journal journal;
    uint64_t facts, results, nodes;
    int table_reach;

    duru_solution solution;
    graph_line result, moves[SOLVE_MAX_MOVES];
    const duru_solved_line *move_list[SOLVE_MAX_MOVES];
};

/* --- Learning --- */

static duru_status learn(long_solve *self, const solve_fact *fact, duru_error *error) {
    graph_node *node = NULL;
    const duru_status status = graph_node_at(&self->graph, fact->ply, fact->position, &node, error);
    if (status != DURU_OK) {
        return status;
    }
    score_bounds *score = &node->score;
    score->least = max_int(fact->score.least, score->least);
    score->most = min_int(fact->score.most, score->most);
    if (score->least > score->most) {
        return FAIL(error, DURU_DAMAGED, "two results for %s contradict each other",
                    node->position);
    }
    self->facts++;
    const bool paused = !fact->split && fact->score.least == node->range.least &&
                        fact->score.most == node->range.most;
    self->results += !fact->split && !paused;
    node->paused_nodes += paused ? fact->nodes : 0;
    self->nodes += fact->nodes;
    if (fact->split && fact->ply >= DEEPEST_SPLIT) {
        node->wasted = max_u64(fact->nodes, node->wasted);
        return DURU_OK;
    }
    return fact->split ? graph_split(&self->graph, node, error) : DURU_OK;
}

static duru_status record(long_solve *self, const solve_fact *facts, int count, duru_error *error) {
    duru_status status = DURU_OK;
    for (const solve_fact *fact = facts; status == DURU_OK && fact < facts + count; fact++) {
        status = learn(self, fact, error);
        status = status == DURU_OK ? journal_add(&self->journal, fact, error) : status;
    }
    planner_back_up(&self->planner, self->root);
    return status;
}

static duru_status read_journal(long_solve *self, duru_error *error) {
    duru_status status = journal_open(self->setup.journal, self->setup.game, &self->journal, error);
    for (solve_fact fact; status == DURU_OK && journal_read(&self->journal, &fact);) {
        status = learn(self, &fact, error);
        if (status != DURU_OK && error) {
            error_set(error, status, "%s, line %zu: %s", self->setup.journal, self->journal.line,
                      error->message);
        }
    }
    return status == DURU_OK ? journal_read_status(&self->journal, error) : status;
}

duru_status long_solve_open(const long_solve_setup *setup, long_solve **opened, duru_error *error) {
    long_solve *self = calloc(1, sizeof *self);
    *opened = NULL;
    if (!self) {
        return FAIL_NO_MEMORY(error);
    }
    self->setup = *setup;
    self->planner.step = job_backend_of(setup->game)->step;
    self->graph.worker = setup->worker;
    snprintf(self->graph.spec, sizeof self->graph.spec, "%s", duru_game_spec(setup->game));
    duru_status status =
        graph_node_at(&self->graph, 0, duru_game_position(setup->game), &self->root, error);
    if (status == DURU_OK) {
        status = graph_split(&self->graph, self->root, error);
    }
    if (status == DURU_OK && setup->journal) {
        status = read_journal(self, error);
    }
    if (status != DURU_OK) {
        long_solve_free(self);
        return status;
    }
    planner_back_up(&self->planner, self->root);
    *opened = self;
    return DURU_OK;
}

void long_solve_free(long_solve *self) {
    if (self) {
        journal_close(&self->journal);
        solve_graph_free(&self->graph);
        free(self);
    }
}

/* --- Jobs --- */

/* The root, then each of its moves if they are wanted. NULL for one whose score is known. */
static graph_node *open_subject(const long_solve *self, int index) {
    if (index > 0 && self->setup.scope != DURU_SOLVE_ALL_MOVES) {
        return NULL;
    }
    graph_node *node = index ? self->root->edges[index - 1].to : self->root;
    return node->score.least < node->score.most ? node : NULL;
}

bool long_solve_finished(const long_solve *self) {
    for (int i = 0; i <= self->root->edge_count; i++) {
        if (open_subject(self, i)) {
            return false;
        }
    }
    return true;
}

static plan next_plan(long_solve *self) {
    plan next = {0};
    for (int i = 0; !next.node && i <= self->root->edge_count; i++) {
        graph_node *subject = open_subject(self, i);
        next = subject ? planner_choose(&self->planner, subject) : next;
    }
    return next;
}

/* The jobs that paused count towards a split. */
static uint64_t nodes_for(const graph_node *node, uint64_t job_nodes) {
    return node->ply < DEEPEST_SPLIT ? job_nodes - min_u64(node->paused_nodes, job_nodes - 1)
                                     : job_nodes + 2 * node->wasted;
}

duru_status long_solve_next(long_solve *self, solve_job_order *order, bool *found,
                            duru_error *error) {
    const uint64_t nodes = self->setup.job_nodes;
    plan next = next_plan(self);
    for (int splits = 0; splits < MOST_UNTRIED_SPLITS && next.node &&
                         next.node->ply < DEEPEST_SPLIT && next.nodes > (double)nodes;
         splits++, next = next_plan(self)) {
        solve_fact split = {.ply = next.node->ply, .split = true, .score = next.node->score};
        snprintf(split.position, sizeof split.position, "%s", next.node->position);
        const duru_status status = record(self, &split, 1, error);
        if (status != DURU_OK) {
            return status;
        }
    }
    *found = next.node != NULL;
    if (next.node) {
        next.node->busy = true;
        *order = (solve_job_order){.ply = next.node->ply,
                                   .question = next.question,
                                   .nodes = nodes_for(next.node, nodes),
                                   .paused_nodes = next.node->paused_nodes};
        snprintf(order->position, sizeof order->position, "%s", next.node->position);
    }
    return DURU_OK;
}

duru_status long_solve_report(long_solve *self, const solve_job_result *result, duru_error *error) {
    const solve_fact *own = &result->facts[0];
    graph_node *node = NULL;
    const duru_status status = graph_node_at(&self->graph, own->ply, own->position, &node, error);
    if (status != DURU_OK) {
        return status;
    }
    node->busy = false;
    self->table_reach = max_int(result->table_reach, self->table_reach);
    if (result->out_of_memory && node->ply >= DEEPEST_SPLIT) {
        return FAIL(error, DURU_NO_MEMORY, "there is too little memory to solve %s",
                    node->position);
    }
    node->paused_need = result->need;
    node->paused_costs = result->paused_costs;
    const bool open = own->split || result->paused_costs.yes > 0;
    const bool never_began = open && !own->nodes && !result->out_of_memory;
    return never_began ? DURU_OK : record(self, result->facts, result->fact_count, error);
}

/* --- Results --- */

/* A move that is proved to get `score`, or NULL. */
static const graph_edge *edge_that_gets(const graph_node *node, int score) {
    for (int i = 0; i < node->edge_count; i++) {
        if (edge_score(&node->edges[i]).least == score) {
            return &node->edges[i];
        }
    }
    return NULL;
}

static const graph_edge *best_edge(const graph_node *node) {
    return edge_that_gets(node, node->score.most);
}

const char *long_solve_winning_move(const long_solve *self) {
    const int least = self->root->score.least;
    const graph_edge *edge = least > 0 ? edge_that_gets(self->root, least) : NULL;
    return edge ? edge->move : NULL;
}

long_solve_totals long_solve_totals_of(const long_solve *self) {
    return (long_solve_totals){self->facts, self->results, self->nodes, self->journal.damaged_lines,
                               self->root->score};
}

long_solve_question long_solve_question_of(long_solve *self) {
    int index = 0;
    while (!open_subject(self, index)) {
        index++;
    }
    graph_node *subject = open_subject(self, index);
    const graph_edge *edge = index ? &self->root->edges[index - 1] : NULL;
    const int need = planner_question(&self->planner, subject);
    return (long_solve_question){edge ? edge->move : NULL,
                                 need_after_move(self->planner.step, !edge || edge->again, need),
                                 planner_share_proved(&self->planner, subject)};
}

static const duru_solved_line *write_line(const long_solve *self, score_bounds score,
                                          const graph_edge *edge, graph_line *line) {
    const bool known = score.least == score.most;
    const bool has_margin = kind_has_margin(duru_game_kind(self->setup.game));
    size_t length = 0;
    for (; edge; edge = known ? best_edge(edge->to) : NULL) {
        line->moves[length++] = edge->move;
    }
    line->solved = (duru_solved_line){.proved = known,
                                      .value = known ? value_of_lead(score.least) : DURU_UNKNOWN,
                                      .expected = score.least ? score.least > 0 : 0.5,
                                      .margin = has_margin ? score.least : 0,
                                      .length = length,
                                      .moves = line->moves,
                                      .least_margin = has_margin ? score.least : 0,
                                      .most_margin = has_margin ? score.most : 0};
    return &line->solved;
}

const duru_solution *long_solve_solution(long_solve *self, const char *limit) {
    const graph_node *root = self->root;
    const int count = self->setup.scope == DURU_SOLVE_ALL_MOVES ? root->edge_count : 0;
    for (int i = 0; i < count; i++) {
        const graph_edge *edge = &root->edges[i];
        self->move_list[i] = write_line(self, edge_score(edge), edge, &self->moves[i]);
    }
    self->solution =
        (duru_solution){.result = write_line(self, root->score, best_edge(root), &self->result),
                        .move_count = (size_t)count,
                        .moves = self->move_list,
                        .nodes = self->nodes,
                        .table_reach = self->table_reach,
                        .limit = long_solve_finished(self) ? NULL : limit};
    return &self->solution;
}
