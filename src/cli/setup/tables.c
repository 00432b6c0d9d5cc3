#include "cli/setup/tables.h"

#include "cli/output.h"
#include "cli/progress.h"
#include "engine/tables/handle.h"

#include <string.h>

duru_status cli_open_tables(const cli_call *call, const duru_game *game, duru_tables **tables,
                            duru_error *error) {
    duru_status status = duru_tables_open(duru_game_spec(game), call->tables, tables, error);
    if (status == DURU_OK) {
        duru_tables_set_threads(*tables, call->threads);
        duru_tables_set_memory(*tables, call->memory);
    }
    return status;
}

void cli_close_tables(duru_tables *tables, const duru_error *error) {
    const char *fault = NULL;
    for (size_t i = 0; tables && (fault = duru_tables_fault(tables, i)); i++) {
        if (!error || !strstr(error->message, fault)) {
            cli_progress_clear();
            cli_warn("%s", fault);
        }
    }
    duru_tables_free(tables);
}

bool cli_advise_tables(const cli_call *call, const duru_game *game, const duru_tables *tables) {
    if (!tables || !tables_would_help(tables, game)) {
        return false;
    }
    const bool elsewhere = cli_given(call, "tables");
    cli_warn("endgame tables would help to prove more; run once: duru tables build %s%s%s",
             duru_game_spec(game), elsewhere ? " --tables " : "", elsewhere ? call->tables : "");
    return true;
}
