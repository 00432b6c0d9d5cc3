#include "cli/setup/engine.h"

#include "cli/output.h"
#include "duru/review.h"

#include <string.h>

static const double most_overtime_seconds = 30;

duru_status cli_make_engine(const cli_call *call, const char *level, duru_engine **engine,
                            duru_error *error) {
    duru_status status = duru_engine_new(engine, error);
    if (status != DURU_OK) {
        return status;
    }
    duru_engine_set_threads(*engine, call->threads);
    duru_engine_set_memory(*engine, call->memory);
    duru_engine_set_seed(*engine, call->seed);
    duru_engine_set_nets(*engine, call->nets);
    status = duru_engine_set_level(*engine, level ? level : "max", error);
    if (status == DURU_OK) {
        status = duru_engine_set_tables_folder(*engine, call->tables, error);
    }
    if (status != DURU_OK) {
        duru_engine_free(*engine);
        *engine = NULL;
    }
    return status;
}

duru_status cli_choose_move(duru_engine *engine, const duru_game *game, double seconds,
                            duru_error *error) {
    duru_status status = duru_engine_start(engine, game, DURU_GOAL_MOVE, error);
    if (status == DURU_OK &&
        duru_engine_run(engine, strcmp(duru_engine_level(engine), "max") == 0 ? seconds : 0, 0,
                        0) == DURU_STOP_LIMIT &&
        duru_engine_wants_time(engine)) {
        duru_engine_run(engine, most_overtime_seconds, 0, 0);
    }
    return status;
}

void cli_free_engine(duru_engine *engine) {
    duru_error fault;
    const duru_tables *tables = engine ? duru_engine_tables(engine) : NULL;
    if (tables && duru_tables_status(tables, &fault) != DURU_OK) {
        cli_warn("%s; it was not used", fault.message);
    }
    duru_engine_free(engine);
}

void cli_stop_engine(void *engine) {
    duru_engine_stop(engine);
}

const char *cli_score_text(duru_kind kind, const duru_line *line, char text[CLI_SCORE_SIZE]) {
    const duru_standing standing = {line->score, line->proved, line->value};
    return duru_standing_explain(standing, kind, text, CLI_SCORE_SIZE);
}
