#include "cli/tables/job.h"

#include "base/size_text.h"
#include "cli/interrupt.h"
#include "cli/output.h"
#include "cli/progress.h"
#include "cli/setup/folders.h"
#include "core/spec.h"
#include "engine/tables/handle.h"
#include "platform/clock.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

static void tell_plan(tables_job *job, const duru_tables_plan *plan, FILE *stream) {
    json_put_string(&job->json, "folder", job->call->tables);
    json_put_unsigned(&job->json, "positions", plan->positions);
    json_put_unsigned(&job->json, "memory_bytes", plan->memory_bytes);
    json_put_unsigned(&job->json, "disk_bytes", plan->disk_bytes);
    if (stream) {
        fprintf(stream, "%" PRIu64 " positions to solve, in up to %s of memory and %s of disk\n",
                plan->positions, size_in_words(plan->memory_bytes).text,
                size_in_words(plan->disk_bytes).text);
    }
}

static duru_status build(tables_job *job, duru_error *error) {
    const cli_call *call = job->call;
    const int up_to = cli_int(call, "up-to", tables_usual_reach(job->tables));
    json_put_int(&job->json, "up_to", up_to);
    if (!cli_given(call, "up-to")) {
        cli_warn("going up to %d %ss, which suits this machine; --up-to picks another size", up_to,
                 spec_piece_name(duru_game_kind(job->game)));
    }
    const duru_tables_plan *plan = NULL;
    duru_status status = duru_tables_estimate(job->tables, up_to, DURU_TO_FILES, &plan, error);
    if (status != DURU_OK) {
        return status;
    }
    if (cli_given(call, "dry-run")) {
        tell_plan(job, plan, call->json ? NULL : stdout);
        return DURU_OK;
    }
    tell_plan(job, plan, plan->positions ? stderr : NULL);
    char usual[CLI_PATH_SIZE];
    if (call->tables && cli_data_path("tables", usual, NULL) == DURU_OK &&
        strcmp(call->tables, usual) == 0) {
        cli_make_data_folder("tables", usual, NULL); /* if this fails, the build says why */
    }
    const double began = clock_seconds();
    cli_catch_interrupt(NULL, NULL);
    status = duru_tables_build(job->tables, up_to, &job->progress, error);
    cli_progress_clear();
    const double seconds = clock_seconds() - began;
    const int reach = duru_tables_reach(job->tables);
    if (status == DURU_STOPPED) {
        return FAIL(error, status, "%s; the same command goes on from there", error->message);
    }
    json_put_int(&job->json, "reach", reach);
    json_put_double(&job->json, "seconds", seconds);
    if (status == DURU_OK && !call->json) {
        printf("Tables for %s reach %d %ss (%.1f s)%s\n", duru_game_spec(job->game), reach,
               spec_piece_name(duru_game_kind(job->game)), seconds,
               duru_tables_fault(job->tables, 0) ? "; faulty files were replaced" : "");
    }
    return status;
}

static duru_status run(const cli_call *call, duru_error *error) {
    return tables_job_run(call, build, error);
}

static const cli_flag flags[] = {
    {"up-to", CLI_INTEGER, "N",
     "go up to N counters, or seeds, in play (default: what suits the machine)", .min = 2,
     .max = 999},
    {"dry-run", CLI_SWITCH, .help = "only say what it would take"},
    {0},
};

const cli_command tables_build_command = {
    .name = "build",
    .summary = "build the tables up to so many counters",
    .arguments = "GAME",
    .min_arguments = 1,
    .max_arguments = 1,
    .details = "Says how much memory and disk it needs, and refuses what would not fit. Files that "
               "are there are checked and kept, and faulty ones replaced, so a build that was "
               "stopped goes on from where it was.",
    .examples = "duru tables build hawalis\n"
                "duru tables build hawalis --up-to 11\n"
                "duru tables build hawalis:columns=3 --up-to 24\n"
                "duru tables build kalah:capture=empty --up-to 20",
    .flags = flags,
    .run = run,
};
