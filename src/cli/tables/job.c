#include "cli/tables/job.h"

#include "cli/output.h"
#include "cli/progress.h"
#include "cli/setup/game.h"
#include "cli/setup/tables.h"

duru_status tables_job_advise(const tables_job *job, duru_status status, int up_to,
                              duru_error *error) {
    if (status == DURU_NOT_FOUND) {
        error_set(error, status, "%s in %.200s", error->message, job->call->tables);
    }
    const duru_tables_plan *plan = NULL;
    if (duru_tables_estimate(job->tables, up_to, DURU_TO_FILES, &plan, NULL) == DURU_OK) {
        error_set(error, status, "%s; run: duru tables build %s --up-to %d", error->message,
                  duru_game_spec(job->game), up_to);
    }
    return status;
}

duru_status tables_job_fail_for_none(const tables_job *job, duru_error *error) {
    const char *spec = duru_game_spec(job->game);
    return FAIL(error, DURU_NOT_FOUND,
                "there are no tables for %s in %.200s; run: duru tables build %s", spec,
                job->call->tables, spec);
}

duru_status tables_job_run(const cli_call *call, tables_action *action, duru_error *error) {
    tables_job job = {.call = call, .progress = cli_progress()};
    duru_status status = cli_make_game(call, 1, &job.game, error);
    if (status == DURU_OK && !call->tables) {
        status = FAIL(error, DURU_BAD_INPUT, "there is no home folder for tables; give --tables");
    }
    if (status == DURU_OK) {
        status = cli_open_tables(call, job.game, &job.tables, error);
    }
    if (status == DURU_OK) {
        json_open_object(&job.json, NULL);
        json_put_string(&job.json, "game", duru_game_spec(job.game));
        status = action(&job, error);
        json_close_object(&job.json);
    }
    cli_progress_clear();
    if (status == DURU_OK && call->json) {
        status = cli_print_json(&job.json, error);
    }
    cli_close_tables(job.tables, status == DURU_OK ? NULL : error);
    text_free(&job.json.text);
    duru_game_free(job.game);
    return status;
}
