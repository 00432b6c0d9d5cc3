#include "cli/tables/job.h"

static const cli_command *const subcommands[] = {&tables_build_command, &tables_probe_command,
                                                 &tables_stats_command, &tables_verify_command,
                                                 NULL};

const cli_command command_tables = {
    .name = "tables",
    .group = CLI_FOR_STUDY,
    .summary = "build, probe, count and check endgame tables",
    .details = "Tables hold the value of every position with up to so many counters. They are kept "
               "in the folder that --tables names.",
    .examples = "duru tables build hawalis",
    .subcommands = subcommands,
};
