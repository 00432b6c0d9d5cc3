#include "cli/fit/fit.h"
#include "cli/progress.h"
#include "games/kalah/net/train.h"

static duru_status fit(const cli_call *call, uint64_t games, void *net, duru_error *error) {
    const duru_progress progress = cli_progress();
    thread_pool pool = pool_new(call->threads, &progress);
    return kalah_fit(games, call->seed, &pool, net, error);
}

const cli_fitter cli_fitter_kalah = {
    .net_size = sizeof(kalah_net_file), .built_in_games = 600000, .fit = fit};
