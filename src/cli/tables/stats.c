#include "cli/tables/job.h"

#include "cli/progress.h"
#include "core/descriptor.h"
#include "json/tables.h"

#include <inttypes.h>
#include <stdio.h>

static void print_classes(const duru_tables *tables, bool with_longest) {
    printf("mover opponent %13s %11s %13s  won%s\n", "wins", "draws", "losses",
           with_longest ? "  longest win" : "");
    const duru_class *row = NULL;
    for (size_t i = 0; (row = duru_tables_class(tables, i)); i++) {
        printf("%5d %8d %13" PRIu64 " %11" PRIu64 " %13" PRIu64 " %3.0f%%", row->mover,
               row->opponent, row->wins, row->draws, row->losses,
               100 * (double)row->wins / (double)(row->wins + row->draws + row->losses));
        if (row->longest_win) {
            printf("  %3d  %s", row->longest_win, row->longest_position);
        }
        putchar('\n');
    }
}

static duru_status stats(tables_job *job, duru_error *error) {
    const int longest_up_to = cli_int(job->call, "longest", 0);
    if (longest_up_to && kind_has_margin(duru_game_kind(job->game))) {
        return FAIL(error, DURU_BAD_INPUT, "--longest is for hawalis: kalah has no distances");
    }
    duru_status status = duru_tables_count(job->tables, longest_up_to, &job->progress, error);
    cli_progress_clear();
    if (status != DURU_OK) {
        return status;
    }
    if (!duru_tables_class(job->tables, 0)) {
        return tables_job_fail_for_none(job, error);
    }
    json_put_int(&job->json, "reach", duru_tables_reach(job->tables));
    json_put_classes(&job->json, job->tables);
    if (!job->call->json) {
        print_classes(job->tables, longest_up_to);
    }
    return DURU_OK;
}

static duru_status run(const cli_call *call, duru_error *error) {
    return tables_job_run(call, stats, error);
}

static const cli_flag flags[] = {
    {"longest", CLI_INTEGER, "N", "find each class's longest win, up to N counters", .min = 2},
    {0},
};

const cli_command tables_stats_command = {
    .name = "stats",
    .summary = "count wins, draws and losses by class",
    .arguments = "GAME",
    .min_arguments = 1,
    .max_arguments = 1,
    .details = "A class is every arrangement of so many counters for the side to move and so many "
               "for the opponent, whether or not a game can reach it.",
    .examples = "duru tables stats hawalis --longest 8",
    .flags = flags,
    .run = run,
};
