#include "cli/fit/fit.h"
#include "cli/progress.h"
#include "games/hawalis/net/train.h"

/* It builds its own tables: larger ones in the folder would give another net. */
static duru_status fit(const cli_call *call, uint64_t games, void *net, duru_error *error) {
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

const cli_fitter cli_fitter_hawalis = {
    .net_size = sizeof(hawalis_net), .built_in_games = 700000, .fit = fit};
