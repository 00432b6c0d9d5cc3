#include "cli/fit/fit.h"
#include "cli/progress.h"
#include "games/kalawacki/net/train.h"

static duru_status fit(const cli_call *call, uint64_t games, void *net, duru_error *error) {
    return wacki_fit(games, call->seed, call->threads, cli_progress(), net, error);
}

const cli_fitter cli_fitter_kalawacki = {
    .net_size = sizeof(wacki_net), .built_in_games = 3000000, .fit = fit};
