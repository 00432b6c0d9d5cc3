#include "cli/tables/job.h"

#include "cli/progress.h"
#include "core/spec.h"

#include <inttypes.h>
#include <stdio.h>

static void print_verification(const duru_verification *found, int reach, const char *piece) {
    printf("%zu sound file%s; the tables reach %d %ss\n", found->classes, plural(found->classes),
           reach, piece);
    if (found->most_counters > reach) {
        printf("Those of %d %ss are incomplete\n", found->most_counters, piece);
    }
    if (found->positions) {
        printf("%" PRIu64 " values follow from their successors'\n", found->positions);
    }
}

static duru_status verify(tables_job *job, duru_error *error) {
    const duru_verification *found = NULL;
    duru_status status = duru_tables_verify(job->tables, cli_given(job->call, "deep"),
                                            &job->progress, &found, error);
    cli_progress_clear();
    if (status == DURU_NOT_FOUND || duru_tables_status(job->tables, NULL) != DURU_OK) {
        return tables_job_advise(job, status, found->most_counters, error);
    }
    if (status != DURU_OK) {
        return status;
    }
    if (!found->classes) {
        return tables_job_fail_for_none(job, error);
    }
    json_put_unsigned(&job->json, "files", found->classes);
    json_put_int(&job->json, "reach", duru_tables_reach(job->tables));
    json_put_unsigned(&job->json, "values_checked", found->positions);
    if (!job->call->json) {
        print_verification(found, duru_tables_reach(job->tables),
                           spec_piece_name(duru_game_kind(job->game)));
    }
    return DURU_OK;
}

static duru_status run(const cli_call *call, duru_error *error) {
    return tables_job_run(call, verify, error);
}

static const cli_flag flags[] = {
    {"deep", CLI_SWITCH, .help = "also check every value against its successors'"},
    {0},
};

const cli_command tables_verify_command = {
    .name = "verify",
    .summary = "check the tables' files",
    .arguments = "GAME",
    .min_arguments = 1,
    .max_arguments = 1,
    .details = "Names each file that is damaged, cut short, foreign or missing, and then exits "
               "with status 1.",
    .examples = "duru tables verify hawalis --deep",
    .flags = flags,
    .run = run,
};
