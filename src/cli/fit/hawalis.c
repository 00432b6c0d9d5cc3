#include "cli/fit/fit.h"
#include "cli/progress.h"
#include "solve/hawalis/fit/fit.h"

#include <stdlib.h>

enum { BUILT_IN_GAMES = 700000 };

/* It builds its own tables: larger ones in the folder would give another net. */
static duru_status fit(const cli_call *call, uint64_t games, hawalis_net *net, duru_error *error) {
    const duru_progress progress = cli_progress();
    duru_tables *tables = NULL;
    duru_status status = duru_tables_new("hawalis", &tables, error);
    if (status == DURU_OK) {
        duru_tables_set_threads(tables, call->threads);
        duru_tables_set_memory(tables, call->memory);
        status = duru_tables_extend(tables, FIT_TABLE_COUNTERS, &progress, error);
    }
    if (status == DURU_OK) {
        status = hawalis_fit(hawalis_tables_of(tables), games, call->seed, &progress, net, error);
    }
    duru_tables_free(tables);
    return status;
}

duru_status cli_fit_hawalis(const cli_call *call, uint64_t games, file_writer *output,
                            duru_error *error) {
    hawalis_net *net = malloc(sizeof *net);
    if (!net) {
        return FAIL_NO_MEMORY(error);
    }
    duru_status status = fit(call, games ? games : BUILT_IN_GAMES, net, error);
    if (status == DURU_OK) {
        status = file_writer_write(output, net, sizeof *net, error);
    }
    free(net);
    return status;
}
