#include "cli/fit/fit.h"
#include "cli/interrupt.h"
#include "cli/output.h"
#include "cli/progress.h"
#include "core/spec.h"
#include "platform/file.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static const cli_fitter *const fitters[DURU_KALAWACKI + 1] = {
    [DURU_HAWALIS] = &cli_fitter_hawalis,
    [DURU_KALAH] = &cli_fitter_kalah,
    [DURU_KALAWACKI] = &cli_fitter_kalawacki,
};

static duru_status report(const cli_call *call, const char *game, const char *path,
                          duru_error *error) {
    if (!call->json) {
        printf("Wrote the net to %s. As data/%s.net, it goes into the next build.\n", path, game);
        return DURU_OK;
    }
    json_writer json = {0};
    json_open_object(&json, NULL);
    json_put_string(&json, "game", game);
    json_put_string(&json, "output", path);
    json_close_object(&json);
    return cli_print_json(&json, error);
}

static duru_status fit_into(const cli_call *call, const cli_fitter *fitter, const char *path,
                            duru_error *error) {
    void *net = malloc(fitter->net_size);
    if (!net) {
        return FAIL_NO_MEMORY(error);
    }
    duru_status status = file_can_replace(path, error);
    if (status == DURU_OK) {
        cli_catch_interrupt(NULL, NULL);
        status = fitter->fit(call, cli_uint64(call, "games", fitter->built_in_games), net, error);
        cli_release_interrupt();
        cli_progress_clear();
    }
    if (status == DURU_OK) {
        status = file_replace(path, net, fitter->net_size, error);
    }
    free(net);
    return status;
}

static duru_status run(const cli_call *call, duru_error *error) {
    game_spec spec;
    duru_status status = spec_read(call->arguments[0], &spec, error);
    if (status != DURU_OK) {
        return status;
    }
    const char *game = spec_kind_name(spec.kind);
    if (strchr(call->arguments[0], ':')) {
        return FAIL(error, DURU_BAD_INPUT, "one net serves all of %s: leave out the settings",
                    game);
    }
    const char *path = cli_text(call, "output", NULL);
    if (!path) {
        return FAIL(error, DURU_BAD_INPUT, "say where to write the net, as in --output %s.net",
                    game);
    }
    status = fit_into(call, fitters[spec.kind], path, error);
    return status == DURU_OK ? report(call, game, path, error) : status;
}

static const cli_flag flags[] = {
    {"output", CLI_TEXT, "FILE", .help = "where to write the net (required)"},
    {"games", CLI_INTEGER, "N", "games to learn from (default: as for the built-in net)", .min = 1},
    {0},
};

const cli_command command_fit = {
    .name = "fit",
    .group = CLI_FOR_ENGINES,
    .summary = "fit a game's evaluation net from nothing",
    .arguments = "GAME",
    .min_arguments = 1,
    .max_arguments = 1,
    .details = "Makes the net with which the engine judges positions. The nets in data/ are this "
               "command's output, and are compiled into the library: build again to use a new one.",
    .examples = "duru fit kalawacki --output data/kalawacki.net\n"
                "duru fit kalawacki --games 100000 --seed 2 --output trial.net",
    .flags = flags,
    .run = run,
};
