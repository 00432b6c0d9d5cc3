#include "duru/starts.h"
#include "cli/interrupt.h"
#include "cli/output.h"
#include "cli/progress.h"
#include "cli/setup/tables.h"
#include "core/descriptor.h"

#include <inttypes.h>
#include <string.h>

enum { USUAL_COUNT = 10, USUAL_SECONDS = 600 };

typedef struct {
    bool json;
    uint64_t wanted;
    duru_status status;
    duru_error *error;
} printer;

static bool print_start(void *context, const char *position) {
    printer *self = context;
    cli_progress_clear();
    if (self->json) {
        json_writer json = {0};
        json_open_object(&json, NULL);
        json_put_string(&json, "position", position);
        json_put_int(&json, "margin", 0);
        json_close_object(&json);
        self->status = cli_print_json(&json, self->error);
    } else {
        puts(position);
    }
    return fflush(stdout) == 0 && self->status == DURU_OK && --self->wanted > 0;
}

static duru_status fall_short(const duru_starts_report *report, uint64_t count, duru_error *error) {
    const char *why = !report->limit                         ? "there are no more"
                      : strcmp(report->limit, "time") == 0   ? "time ran out; --time allows more"
                      : strcmp(report->limit, "memory") == 0 ? "memory ran out"
                                                             : "the search was stopped";
    return FAIL(error, DURU_NOT_FOUND,
                "found %" PRIu64 " of %" PRIu64 " fair starts, among %" PRIu64 " solved: %s",
                report->found, count, report->tried, why);
}

static duru_status find(const cli_call *call, const duru_game *game, duru_solver *solver,
                        duru_error *error) {
    const uint64_t count = cli_uint64(call, "count", USUAL_COUNT);
    printer out = {call->json, count, DURU_OK, error};
    duru_starts_report report;
    const duru_progress progress = cli_progress();
    duru_solver_set_threads(solver, call->threads);
    duru_solver_set_memory(solver, call->memory);
    duru_solver_set_nets(solver, call->nets);
    duru_solver_set_progress(solver, &progress);
    duru_solver_set_limits(solver, cli_number(call, "time", USUAL_SECONDS), 0);
    cli_catch_interrupt(NULL, NULL);
    duru_status status = duru_find_starts(
        solver, game, &(duru_starts_plan){call->seed, print_start, &out}, &report, error);
    cli_progress_clear();
    status = status == DURU_OK ? out.status : status;
    return status == DURU_OK && report.found < count && !ferror(stdout)
               ? fall_short(&report, count, error)
               : status;
}

static duru_status run(const cli_call *call, duru_error *error) {
    duru_game *game = NULL;
    duru_solver *solver = NULL;
    duru_tables *tables = NULL;
    duru_status status = duru_game_new(call->arguments[0], NULL, &game, error);
    status = status == DURU_OK ? duru_solver_new(&solver, error) : status;
    if (status == DURU_OK && descriptor_of(game)->tables) {
        status = cli_open_tables(call, game, &tables, error);
        duru_solver_set_tables(solver, tables);
    }
    status = status == DURU_OK ? find(call, game, solver, error) : status;
    duru_solver_free(solver);
    cli_close_tables(tables, status == DURU_OK ? NULL : error);
    duru_game_free(game);
    return status;
}

static const cli_flag flags[] = {
    {"count", CLI_INTEGER, "N", "how many to find (default: 10)", .min = 1},
    {"time", CLI_SECONDS, "SECONDS", .help = "give up after this long (default: 600)"},
    {0},
};

const cli_command command_starts = {
    .name = "starts",
    .group = CLI_FOR_STUDY,
    .summary = "find Kalah starts that are proved draws",
    .arguments = "GAME",
    .min_arguments = 1,
    .max_arguments = 1,
    .details = "Moves up to three seeds of the usual start to other pits, and prints each position "
               "that it proves to be a draw, with South to move. Another --seed gives other "
               "starts. If it finds too few, it says why, and the exit status is 1. Play from one "
               "with --position; for plain kalah, 'duru play kalah --start fair' has some ready.",
    .examples = "duru starts kalah:seeds=3 --count 5\n"
                "duru starts kalah:pits=4,sowing=avalanche --seed 2 --json",
    .flags = flags,
    .run = run,
};
