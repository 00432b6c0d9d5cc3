/* Hawalis's part in a long solve. */
#include "engine/solve/job_backend.h"

#include "base/error.h"
#include "games/hawalis/net/net.h"
#include "games/hawalis/rules/position.h"
#include "games/hawalis/solve/solver.h"
#include "platform/memory.h"

#include <math.h>

typedef struct {
    hawalis_solver solver;
    net_evaluator evaluator; /* its own, since outlooks are asked for while the solver runs */
} job_solver;

static score_bounds score_of(duru_value value) {
    const int score = (value == DURU_WIN) - (value == DURU_LOSS);
    return value == DURU_UNKNOWN ? (score_bounds){-1, 1} : (score_bounds){score, score};
}

static score_bounds range(const duru_game *game) {
    const bool finished = duru_game_result(game) != DURU_UNFINISHED;
    return score_of(finished ? game_final_value(game) : DURU_UNKNOWN);
}

static void close_solver(void *state) {
    job_solver *self = state;
    solver_free(&self->solver);
    large_free(self, sizeof *self);
}

static duru_status open_solver(const solve_request *request, duru_error *error) {
    job_solver *self = large_alloc(sizeof *self);
    if (!self) {
        return FAIL_NO_MEMORY(error);
    }
    *request->workspace = (solve_workspace){self, close_solver};
    const solver_setup setup = {.tables = request->tables,
                                .threads = request->threads,
                                .memory = request->memory,
                                .net = hawalis_net_for(request->nets, request->game)};
    const duru_status status = solver_init(&self->solver, &setup, error);
    if (status == DURU_OK) {
        net_evaluator_init(&self->evaluator, setup.net, solver_rules(&self->solver));
    }
    return status;
}

/* Undoes the power of 3/4 to which the prover takes its estimates. */
static double in_nodes(proof_number number) {
    return pow((double)number / PN_NODE, 4.0 / 3);
}

static bool passes(double cost, double threshold) {
    return threshold > 0 && cost > threshold;
}

/* Attacks a step at a time, and looks at the proof numbers in between. Returns them if it pauses,
 * and zeros once the attack is settled or at a limit. */
static answer_costs attack(hawalis_solver *solver, const proof_goal *goal, answer_costs thresholds,
                           uint64_t step) {
    const search_limits limits = solver->limits;
    proof_outcome outcome = dfpn_glance(solver->prover->workers[0], goal);
    solver->out_of_memory = false;
    while (!outcome_settled(outcome) && !solver->out_of_memory && !solver_at_limit(solver)) {
        const answer_costs costs = {in_nodes(outcome.proof), in_nodes(outcome.disproof)};
        if (passes(costs.yes, thresholds.yes) || passes(costs.no, thresholds.no)) {
            return costs;
        }
        solver->limits.nodes =
            min_u64(solver_nodes(solver) + step, limits.nodes ? limits.nodes : UINT64_MAX);
        outcome = solver_attack(solver, goal, false);
        solver->limits = limits;
    }
    return (answer_costs){0};
}

/* The attacker is the one whose win is in question. */
static duru_status ask(const solve_request *request, score_question question, score_answer *answer,
                       duru_error *error) {
    enum { STEP_NODES = 1 << 20, FEWEST_STEPS = 16 };
    (void)error;
    hawalis_solver *solver = &((job_solver *)request->workspace->state)->solver;
    const hawalis_board board = game_hawalis_board(request->game);
    const uint64_t before = solver_nodes(solver);
    solver->limits = limits_counted_from(&request->limits, before);
    solver->prover->cancelled = false;
    solver_new_question(solver);
    const uint64_t step = min_u64((request->limits.nodes - 1) / FEWEST_STEPS + 1, STEP_NODES);
    answer->paused_costs =
        attack(solver, &(proof_goal){board, question.need > 0}, question.thresholds, step);
    const bool paused = answer->paused_costs.yes > 0;
    const bool stopped = paused || solver->out_of_memory || solver_at_limit(solver);
    const duru_value value = (stopped ? solver_known : solver_value)(solver, &board);
    answer->score = score_of(value);
    answer->nodes = solver_nodes(solver) - before;
    answer->limit = value == DURU_UNKNOWN && !paused ? solver_limit(solver) : NULL;
    return DURU_OK;
}

static score_bounds known(void *state, const duru_game *game) {
    const hawalis_board board = game_hawalis_board(game);
    return score_of(solver_known(&((job_solver *)state)->solver, &board));
}

static score_outlook outlook(void *state, const duru_game *game) {
    const hawalis_board board = game_hawalis_board(game);
    int outputs[NET_OUTPUTS];
    net_evaluate(&((job_solver *)state)->evaluator, &board, outputs);
    return (score_outlook){.odds = (float)outputs[NET_ODDS] / NET_ONE,
                           .yes_nodes = (float)net_proof_work(outputs[NET_WIN_WORK]) / NET_ONE,
                           .no_nodes = (float)net_proof_work(outputs[NET_LOSS_WORK]) / NET_ONE};
}

const job_backend hawalis_jobs = {1, range, open_solver, ask, known, outlook};
