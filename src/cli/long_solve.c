#include "cli/long_solve.h"

#include "base/text.h"
#include "cli/interrupt.h"
#include "cli/output.h"
#include "cli/progress.h"
#include "cli/reports/solve.h"
#include "cli/setup/game.h"
#include "cli/setup/tables.h"
#include "duru/words.h"
#include "platform/clock.h"

#include <inttypes.h>
#include <string.h>
#include <time.h>

enum { USUAL_JOB_NODES = 100000000, SECONDS_BETWEEN_NOTES = 60 };

duru_status cli_open_workplace(const cli_call *call, cli_workplace *place, duru_error *error) {
    *place = (cli_workplace){0};
    duru_status status = cli_make_game(call, 1, &place->game, error);
    if (status != DURU_OK) {
        return status;
    }
    if (!job_backend_of(place->game)) {
        return FAIL(error, DURU_BAD_INPUT, "%s has no long solves",
                    duru_kind_name(duru_game_kind(place->game)));
    }
    if (duru_game_result(place->game) != DURU_UNFINISHED) {
        return FAIL(error, DURU_BAD_INPUT, "the game is over, so there is no long solve to make");
    }
    status = cli_open_tables(call, place->game, &place->tables, error);
    return status == DURU_OK ? cli_renew_worker(call, place, error) : status;
}

duru_status cli_renew_worker(const cli_call *call, cli_workplace *place, duru_error *error) {
    job_worker_free(place->worker);
    return job_worker_new(place->game, place->tables, call->nets, call->threads, call->memory,
                          &place->worker, error);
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
    bool has_margin;
    const cli_allies *allies;
    search_limits limits;
    const char *limit;
    duru_status status;
    duru_error *error;

    char question[64];
    uint64_t facts_described;
    double next_description, next_note;
    score_bounds score_noted;
} long_run;

/* --- How far it has come --- */

/* "a win? about 40%", or "move 3: at least +4? about 10%". */
static void describe_question(long_run *run) {
    const long_solve_question question = long_solve_question_of(run->solve);
    text_buffer text = {0};
    if (question.move) {
        text_printf(&text, "move %s: ", question.move);
    }
    if (run->has_margin) {
        text_printf(&text, "at least %+d?", question.need);
    } else {
        text_printf(&text, "%s", question.need > 0 ? "a win?" : "a draw?");
    }
    snprintf(run->question, sizeof run->question, "%s about %d%% done", text_string(&text),
             (int)(100 * question.share_proved));
    text_free(&text);
}

/* A line that stays, for a log. */
static void note_progress(long_run *run) {
    const long_solve_totals totals = long_solve_totals_of(run->solve);
    const char *winning_move = long_solve_winning_move(run->solve);
    text_buffer proved = {0};
    if (winning_move) {
        text_printf(&proved, "move %s wins; ", winning_move);
    }
    if (run->has_margin) {
        text_printf(&proved, "margin from %+d to %+d; ", totals.score.least, totals.score.most);
    }
    describe_question(run);
    cli_progress_clear();
    cli_warn("%s%" PRIu64 " result%s in %" PRIu64 " nodes; %s", text_string(&proved),
             totals.results, plural(totals.results), totals.nodes, run->question);
    text_free(&proved);
    run->score_noted = totals.score;
    run->next_note = clock_seconds() + SECONDS_BETWEEN_NOTES;
}

static void show_progress(long_run *run) {
    const long_solve_totals totals = long_solve_totals_of(run->solve);
    const double now = clock_seconds();
    if (totals.facts != run->facts_described && now >= run->next_description) {
        const bool narrowed = memcmp(&totals.score, &run->score_noted, sizeof totals.score) != 0;
        (narrowed || now >= run->next_note ? note_progress : describe_question)(run);
        run->facts_described = totals.facts;
        run->next_description = now + 1;
    }
    cli_progress_report(run->question, totals.nodes, 0);
}

/* --- Running --- */

static bool goes_on(long_run *run) {
    if (run->status == DURU_OK && run->allies) {
        run->status = run->allies->serve(run->allies->context, run->solve, run->error);
    }
    if (run->status != DURU_OK || long_solve_finished(run->solve)) {
        return false;
    }
    show_progress(run);
    run->limit = cli_interrupted()
                     ? "request"
                     : limit_reached(&run->limits, long_solve_totals_of(run->solve).nodes);
    return !run->limit;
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
                 totals.results, totals.nodes);
    }
    if (totals.damaged_lines) {
        cli_warn("%s: passed over %zu damaged or unfinished line%s", path, totals.damaged_lines,
                 plural(totals.damaged_lines));
    }
}

static void tell_of_gain(const char *path, long_solve_totals before, long_solve_totals after,
                         duru_error *error) {
    const char *gain = "not all is proved yet";
    if (after.facts == before.facts) {
        gain = "this run was too short to begin a job, so allow it more time";
    } else if (after.results == before.results) {
        gain = "this run was too short to finish a job, and split it into smaller ones";
    }
    error_set(error, DURU_STOPPED, "%s; the same command goes on from %s", gain, path);
}

static void work(long_run *run, job_worker *worker) {
    while (goes_on(run)) {
        run->status = do_a_job(run, worker);
    }
    if (run->status == DURU_OK && run->allies) {
        run->status = run->allies->recall(run->allies->context, run->solve, run->error);
    }
    if (run->status == DURU_OK && !long_solve_finished(run->solve)) {
        note_progress(run);
    }
    cli_progress_clear();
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
    long_run run = {
        .has_margin = kind_has_margin(duru_game_kind(place->game)),
        .allies = allies,
        .limits = {.deadline = deadline_after(cli_number(call, "time", 0)), .nodes = nodes},
        .error = error,
        .facts_described = UINT64_MAX,
        .next_note = began + SECONDS_BETWEEN_NOTES};
    run.status = long_solve_open(&setup, &run.solve, error);
    if (run.status != DURU_OK) {
        return run.status;
    }
    const long_solve_totals before = long_solve_totals_of(run.solve);
    tell_of_journal(setup.journal, before);
    run.score_noted = before.score;
    run.limits = limits_counted_from(&run.limits, before.nodes);
    work(&run, place->worker);
    if (run.status == DURU_OK) {
        run.status =
            cli_report_solution(call, place->game, long_solve_solution(run.solve, run.limit),
                                clock_seconds() - began, error);
    }
    if (run.status == DURU_STOPPED && setup.journal) {
        tell_of_gain(setup.journal, before, long_solve_totals_of(run.solve), error);
    }
    long_solve_free(run.solve);
    return run.status;
}
