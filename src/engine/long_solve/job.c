#include "engine/long_solve/job.h"

#include "base/error.h"
#include "base/minmax.h"
#include "platform/memory.h"
#include "platform/threads.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

struct job_worker {
    char spec[DURU_LONG_SPEC_SIZE];
    const job_backend *backend;
    solve_workspace workspace;
    solve_request settings;
};

duru_status job_worker_new(const duru_game *game, duru_tables *tables, const duru_nets *nets,
                           int threads, uint64_t memory, job_worker **worker, duru_error *error) {
    job_worker *made = *worker = calloc(1, sizeof *made);
    if (!made) {
        return FAIL_NO_MEMORY(error);
    }
    snprintf(made->spec, sizeof made->spec, "%s", duru_game_spec(game));
    made->backend = job_backend_of(game);
    made->settings = (solve_request){.workspace = &made->workspace,
                                     .threads = threads_to_use(threads),
                                     .memory = memory_to_use(memory),
                                     .tables = tables,
                                     .nets = nets,
                                     .game = game};
    threads_charge(&made->settings.threads, &made->settings.memory,
                   descriptor_of(game)->thread_bytes);
    const duru_status status = made->backend->open(&made->settings, error);
    if (status != DURU_OK) {
        job_worker_free(made);
        *worker = NULL;
    }
    return status;
}

void job_worker_free(job_worker *worker) {
    if (worker && worker->workspace.state) {
        worker->workspace.free(worker->workspace.state);
    }
    free(worker);
}

score_outlook job_worker_outlook(job_worker *worker, const duru_game *game) {
    return worker->backend->outlook(worker->workspace.state, game);
}

static void add_fact(solve_job_result *result, const duru_game *game, solve_fact fact) {
    snprintf(fact.position, sizeof fact.position, "%s", duru_game_position(game));
    result->facts[result->fact_count++] = fact;
}

/* --- Saving the work of a job that has no answer --- */

typedef struct {
    job_worker *worker;
    duru_game *game;
    solve_job_result *result;
    int last_ply;
    double least_work; /* log2 of the nodes below which a proof is as cheaply made again */
} salvage;

static void salvage_moves(const salvage *self, int ply, int need);

/* Keeps the position's answer, or else splits it if there is one to keep further down. */
static void salvage_position(const salvage *self, int ply, int need) {
    const job_worker *worker = self->worker;
    solve_job_result *result = self->result;
    const score_bounds score = worker->backend->known(worker->workspace.state, self->game);
    if (score_answers(score, need)) {
        const score_outlook look = job_worker_outlook(self->worker, self->game);
        if ((score.least >= need ? look.yes_nodes : look.no_nodes) >= self->least_work) {
            add_fact(result, self->game, (solve_fact){.ply = ply, .score = score});
        }
    } else if (ply < self->last_ply) {
        add_fact(result, self->game, (solve_fact){.ply = ply, .split = true, .score = score});
        const int count = result->fact_count;
        salvage_moves(self, ply, need);
        result->fact_count -= result->fact_count == count;
    }
}

static void salvage_moves(const salvage *self, int ply, int need) {
    duru_game *game = self->game;
    const duru_side mover = duru_game_turn(game);
    for (size_t i = 0; i < duru_game_move_count(game); i++) {
        const duru_move move = *duru_game_move(game, i);
        if (self->result->fact_count == JOB_MOST_FACTS ||
            duru_game_play(game, move.text, NULL) != DURU_OK) {
            return;
        }
        if (duru_game_result(game) == DURU_UNFINISHED) {
            const bool again = duru_game_turn(game) == mover;
            salvage_position(self, ply + 1,
                             need_after_move(self->worker->backend->step, again, need));
        }
        duru_game_undo(game);
    }
}

/* What lies deeper, or looks under a thousandth of the job, is not worth a job of its own. */
static void save_work(job_worker *worker, duru_game *game, const solve_job_order *order,
                      solve_job_result *result) {
    enum { PLIES = 4, SMALLEST_PART_BITS = 10 };
    const salvage search = {worker, game, result, min_int(order->ply + PLIES, DEEPEST_SPLIT),
                            log2((double)(order->paused_nodes + result->facts[0].nodes) + 1) -
                                SMALLEST_PART_BITS};
    if (order->ply < DEEPEST_SPLIT) {
        salvage_moves(&search, order->ply, order->question.need);
    }
}

duru_status job_worker_run(job_worker *worker, const solve_job_order *order, duru_progress progress,
                           solve_job_result *result, duru_error *error) {
    duru_game *game = NULL;
    duru_status status = duru_game_new(worker->spec, order->position, &game, error);
    if (status != DURU_OK) {
        return status;
    }
    solve_request request = worker->settings;
    request.game = game;
    request.limits =
        (search_limits){.nodes = order->nodes, .progress = progress, .stage = "searching"};
    score_answer answer = {.score = worker->backend->range(game)};
    status = worker->backend->ask(&request, order->question, &answer, error);
    *result = (solve_job_result){.out_of_memory = answer.limit && !strcmp(answer.limit, "memory"),
                                 .table_reach = duru_tables_reach(request.tables),
                                 .need = order->question.need,
                                 .paused_costs = answer.paused_costs};
    add_fact(result, game,
             (solve_fact){.ply = order->ply,
                          .split = answer.limit != NULL,
                          .score = answer.score,
                          .nodes = answer.nodes});
    if (status == DURU_OK && answer.limit) {
        save_work(worker, game, order, result);
    }
    duru_game_free(game);
    return status;
}
