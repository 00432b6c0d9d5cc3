/* What the parts of `duru tables` share. */
#ifndef CLI_TABLES_JOB_H
#define CLI_TABLES_JOB_H

#include "cli/command.h"
#include "duru/tables.h"
#include "json/writer.h"

extern const cli_command tables_build_command, tables_probe_command, tables_stats_command,
    tables_verify_command;

typedef struct {
    const cli_call *call;
    duru_game *game;
    duru_tables *tables;
    duru_progress progress;
    json_writer json; /* an open object, printed if the call asks for JSON */
} tables_job;

typedef duru_status tables_action(tables_job *job, duru_error *error);

/* Opens the game and its tables, calls `action`, prints its JSON if asked, and clears up. */
duru_status tables_job_run(const cli_call *call, tables_action *action, duru_error *error);

/* Adds to a failure the command that would mend it, and returns `status`. */
duru_status tables_job_advise(const tables_job *job, duru_status status, int up_to,
                              duru_error *error);
/* The same, where there are no tables at all. */
duru_status tables_job_fail_for_none(const tables_job *job, duru_error *error);

#endif
