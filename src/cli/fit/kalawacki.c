#include "cli/fit/fit.h"
#include "cli/progress.h"
#include "search/kalawacki/fit.h"

#include <stdlib.h>

enum { BUILT_IN_GAMES = 3000000 };

duru_status cli_fit_kalawacki(const cli_call *call, uint64_t games, file_writer *output,
                              duru_error *error) {
    wacki_net *net = malloc(sizeof *net);
    if (!net) {
        return FAIL_NO_MEMORY(error);
    }
    duru_status status = wacki_fit(games ? games : BUILT_IN_GAMES, call->seed, call->threads,
                                   cli_progress(), net, error);
    if (status == DURU_OK) {
        status = file_writer_write(output, net, sizeof *net, error);
    }
    free(net);
    return status;
}
