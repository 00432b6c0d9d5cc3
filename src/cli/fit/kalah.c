#include "cli/fit/fit.h"
#include "cli/progress.h"
#include "solve/kalah/fit.h"

#include <stdlib.h>

enum { BUILT_IN_GAMES = 600000 };

duru_status cli_fit_kalah(const cli_call *call, uint64_t games, file_writer *output,
                          duru_error *error) {
    kalah_net_file *net = malloc(sizeof *net);
    if (!net) {
        return FAIL_NO_MEMORY(error);
    }
    const duru_progress progress = cli_progress();
    crew team = crew_new(call->threads, &progress);
    duru_status status = kalah_fit(games ? games : BUILT_IN_GAMES, call->seed, &team, net, error);
    if (status == DURU_OK) {
        status = file_writer_write(output, net, sizeof *net, error);
    }
    free(net);
    return status;
}
