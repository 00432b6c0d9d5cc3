#include "engine/long_solve/job.h"

#include "base/error.h"
#include "duru/solve.h"
#include "games/hawalis/net/net.h"
#include "games/hawalis/rules/position.h"
#include "games/kalah/rules/position.h"
#include "games/kalah/solve/prover.h"
#include "platform/memory.h"
#include "platform/threads.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

struct job_worker {
    char spec[DURU_SPEC_SIZE];
    duru_tables *tables;
    kalah_prover *kalah; /* or else the three below */
    duru_solver *hawalis;
    hawalis_rules rules;
    net_evaluator evaluator;
};

duru_status job_worker_new(const duru_game *game, duru_tables *tables, int threads, uint64_t memory,
                           job_worker **worker, duru_error *error) {
    job_worker *made = *worker = large_alloc(sizeof *made);
    if (!made) {
        return FAIL_NO_MEMORY(error);
    }
    snprintf(made->spec, sizeof made->spec, "%s", duru_game_spec(game));
    made->tables = tables;
    memory = memory_to_use(memory);
    if (duru_game_kind(game) == DURU_KALAH) {
        made->kalah =
            kalah_prover_new(&(kalah_prover_setup){tables, threads_to_use(threads), memory});
    } else if (duru_solver_new(&made->hawalis, NULL) == DURU_OK) {
        duru_solver_set_threads(made->hawalis, threads);
        duru_solver_set_memory(made->hawalis, memory);
        duru_solver_set_tables(made->hawalis, tables);
        duru_solver_use_book(made->hawalis, false);
        made->rules = *game_hawalis_rules(game);
        net_evaluator_init(&made->evaluator, net_built_in(), &made->rules);
    }
    if (!made->kalah && !made->hawalis) {
        job_worker_free(made);
        *worker = NULL;
        return FAIL_NO_MEMORY(error);
    }
    return DURU_OK;
}

void job_worker_free(job_worker *worker) {
    if (worker) {
        kalah_prover_free(worker->kalah);
        duru_solver_free(worker->hawalis);
        large_free(worker, sizeof *worker);
    }
}

static score_bounds exact_score(duru_value value) {
    const int score = (value == DURU_WIN) - (value == DURU_LOSS);
    return (score_bounds){score, score};
}

score_bounds score_range(const duru_game *game) {
    if (duru_game_kind(game) == DURU_KALAH) {
        const kalah_wide_board *board = game_kalah_board(game);
        return (score_bounds){margin_of_share(board, 0),
                              margin_of_share(board, seeds_in_play(board))};
    }
    if (duru_game_result(game) == DURU_UNFINISHED) {
        return (score_bounds){-1, 1};
    }
    return exact_score(game_final_value(game));
}

static job_ending ending_at(const char *limit) {
    if (!limit) {
        return JOB_ANSWERED;
    }
    if (strcmp(limit, "request") == 0) {
        return JOB_CANCELLED;
    }
    return strcmp(limit, "nodes") == 0 ? JOB_TOO_LONG : JOB_TOO_LARGE;
}

static void run_kalah(kalah_prover *prover, const kalah_wide_board *board, duru_progress progress,
                      solve_job_result *result) {
    const uint64_t before = prover->nodes;
    const int need = (result->order.need - result->score.least) / 2;
    kalah_prover_ask(prover, &(share_question){*board, kalah_wide_moves(board), need});
    const share_answer *answer =
        kalah_prover_run(prover, &(kalah_limits){.nodes = before + result->order.nodes,
                                                 .progress = progress,
                                                 .stage = "searching"});
    if (answer) {
        *(answer->yes ? &result->score.least : &result->score.most) =
            margin_of_share(board, answer->share);
    }
    result->ending = ending_at(prover->limit);
    result->nodes = prover->nodes - before;
}

/* It looks for a win on either side at once, so the need makes no difference. */
static duru_status run_hawalis(duru_solver *solver, const duru_game *game, duru_progress progress,
                               solve_job_result *result, duru_error *error) {
    const duru_solution *solution = NULL;
    duru_solver_set_limits(solver, 0, result->order.nodes);
    duru_solver_set_progress(solver, &progress);
    const duru_status status = duru_solve(solver, game, DURU_SOLVE_POSITION, &solution, error);
    if (status != DURU_OK) {
        return status;
    }
    if (solution->result->proved) {
        result->score = exact_score(solution->result->value);
    }
    result->ending = ending_at(solution->limit);
    result->nodes = solution->nodes;
    return DURU_OK;
}

duru_status job_worker_run(job_worker *worker, const solve_job_order *order, duru_progress progress,
                           solve_job_result *result, duru_error *error) {
    duru_game *game = NULL;
    duru_status status = duru_game_new(worker->spec, order->position, &game, error);
    if (status != DURU_OK) {
        return status;
    }
    *result = (solve_job_result){.order = *order, .score = score_range(game)};
    if (worker->kalah) {
        run_kalah(worker->kalah, game_kalah_board(game), progress, result);
    } else {
        status = run_hawalis(worker->hawalis, game, progress, result, error);
    }
    result->table_reach = duru_tables_reach(worker->tables);
    duru_game_free(game);
    return status;
}

/* The figures are rough, from solves of six pits. They only steer the work. */
static score_outlook kalah_outlook(const kalah_prover *prover, const kalah_wide_board *board) {
    enum { PLIES = 6, FREE_SEEDS = 16 };
    const float odds_a_point = 1;
    const float nodes_a_seed = 0.65F;
    const int seeds = seeds_in_play(board);
    const float margin =
        (float)margin_of_share(board, 0) + 2 * (float)kalah_prover_guess(prover, board, PLIES);
    const float nodes = nodes_a_seed * (float)(seeds - FREE_SEEDS);
    return (score_outlook){odds_a_point * (margin + 1), odds_a_point, nodes, nodes, 0.7F};
}

score_outlook job_worker_outlook(job_worker *worker, const duru_game *game) {
    if (worker->kalah) {
        return kalah_outlook(worker->kalah, game_kalah_board(game));
    }
    const hawalis_board board = game_hawalis_board(game);
    int outputs[NET_OUTPUTS];
    net_evaluate(&worker->evaluator, &board, outputs);
    return (score_outlook){.odds = (float)outputs[NET_ODDS] / NET_ONE,
                           .yes_nodes = (float)outputs[NET_WIN_WORK] / NET_ONE,
                           .no_nodes = (float)outputs[NET_LOSS_WORK] / NET_ONE};
}
