#include "cli/long_solve.h"

#include "cli/interrupt.h"
#include "cli/output.h"
#include "cli/progress.h"
#include "cli/reports/solve.h"
#include "cli/setup/game.h"
#include "cli/setup/tables.h"
#include "platform/clock.h"

#include <inttypes.h>
#include <time.h>

enum { USUAL_JOB_NODES = 100000000 };

duru_status cli_open_workplace(const cli_call *call, cli_workplace *place, duru_error *error) {
    *place = (cli_workplace){0};
    duru_status status = cli_make_game(call, 1, &place->game, error);
    if (status != DURU_OK) {
        return status;
    }
    if (duru_game_kind(place->game) == DURU_KALAWACKI) {
        return FAIL(error, DURU_BAD_INPUT, "long solves are for hawalis and kalah");
    }
    if (duru_game_result(place->game) != DURU_UNFINISHED) {
        return FAIL(error, DURU_BAD_INPUT, "the game is over, so there is no long solve to make");
    }
    status = cli_open_tables(call, place->game, &place->tables, error);
    return status == DURU_OK ? job_worker_new(place->game, place->tables, call->threads,
                                              call->memory, &place->worker, error)
                             : status;
}

void cli_close_workplace(cli_workplace *place, const duru_error *error) {
    job_worker_free(place->worker);
    cli_close_tables(place->tables, error);
    duru_game_free(place->game);
}

void cli_doze(void) {
    nanosleep(&(struct timespec){.tv_nsec = 500000}, NULL);
}

typedef struct {
    long_solve *solve;
    duru_kind kind;
    const cli_allies *allies;
    double deadline;    /* or 0 */
    uint64_t last_node; /* or 0 */
    const char *limit;
    duru_status status;
    duru_error *error;
} long_run;

static void show_progress(const long_run *run) {
    const long_solve_totals totals = long_solve_totals_of(run->solve);
    char stage[64] = "solving";
    if (run->kind == DURU_KALAH) {
        snprintf(stage, sizeof stage, "margin from %d to %d", totals.score.least,
                 totals.score.most);
    }
    cli_progress_report(stage, totals.nodes, 0);
}

static bool goes_on(long_run *run) {
    if (run->status == DURU_OK && run->allies) {
        run->status = run->allies->serve(run->allies->context, run->solve, run->error);
    }
    show_progress(run);
    if (cli_interrupted()) {
        run->limit = "request";
    } else if (run->deadline > 0 && clock_seconds() >= run->deadline) {
        run->limit = "time";
    } else if (run->last_node && long_solve_totals_of(run->solve).nodes >= run->last_node) {
        run->limit = "nodes";
    }
    return run->status == DURU_OK && !run->limit && !long_solve_finished(run->solve);
}

static bool during_job(void *run, const char *stage, uint64_t done, uint64_t total) {
    (void)stage;
    (void)done;
    (void)total;
    return goes_on(run);
}

static duru_status do_a_job(long_run *run, job_worker *worker) {
    solve_job_order order;
    solve_job_result result;
    bool found = false;
    duru_status status = long_solve_next(run->solve, &order, &found, run->error);
    if (status != DURU_OK || !found) {
        cli_doze();
        return status;
    }
    status = job_worker_run(worker, &order, (duru_progress){during_job, run}, &result, run->error);
    status = status == DURU_OK ? run->status : status;
    return status == DURU_OK ? long_solve_report(run->solve, &result, run->error) : status;
}

static void tell_of_journal(const char *path, long_solve_totals totals) {
    if (totals.facts) {
        cli_warn("going on from %s: %" PRIu64 " results, worth %" PRIu64 " nodes", path,
                 totals.facts, totals.nodes);
    }
    if (totals.damaged_lines) {
        cli_warn("%s: passed over %zu damaged or unfinished line%s", path, totals.damaged_lines,
                 plural(totals.damaged_lines));
    }
}

duru_status cli_long_solve(const cli_call *call, const cli_workplace *place,
                           const cli_allies *allies, duru_error *error) {
    const uint64_t nodes = cli_uint64(call, "nodes", 0);
    const uint64_t job_nodes = nodes && nodes < USUAL_JOB_NODES ? nodes : USUAL_JOB_NODES;
    const long_solve_setup setup = {.game = place->game,
                                    .worker = place->worker,
                                    .scope = cli_given(call, "all") ? DURU_SOLVE_ALL_MOVES
                                                                    : DURU_SOLVE_POSITION,
                                    .job_nodes = cli_uint64(call, "job-nodes", job_nodes),
                                    .journal = cli_text(call, "journal", NULL)};
    const double began = clock_seconds();
    long_run run = {.kind = duru_game_kind(place->game), .allies = allies, .error = error};
    run.status = long_solve_open(&setup, &run.solve, error);
    if (run.status != DURU_OK) {
        return run.status;
    }
    tell_of_journal(setup.journal, long_solve_totals_of(run.solve));
    run.deadline = cli_given(call, "time") ? began + cli_number(call, "time", 0) : 0;
    run.last_node = nodes ? long_solve_totals_of(run.solve).nodes + nodes : 0;
    while (goes_on(&run)) {
        run.status = do_a_job(&run, place->worker);
    }
    cli_progress_clear();
    if (run.status == DURU_OK) {
        run.status = cli_report_solution(place->game, long_solve_solution(run.solve, run.limit),
                                         clock_seconds() - began, call->json, error);
    }
    if (run.status == DURU_STOPPED && setup.journal) {
        error_set(error, run.status, "not all is proved yet; the same command goes on from %s",
                  setup.journal);
    }
    long_solve_free(run.solve);
    return run.status;
}
