#include "cli/command.h"
#include "cli/interrupt.h"
#include "cli/output.h"
#include "cli/progress.h"
#include "platform/file.h"

#include <inttypes.h>

static duru_status report(const cli_call *call, const char *game, const char *path,
                          const duru_fit_report *done, duru_error *error) {
    if (call->json) {
        json_writer json = {0};
        json_open_object(&json, NULL);
        json_put_string(&json, "game", game);
        json_put_string(&json, "output", path);
        json_put_unsigned(&json, "games", done->games);
        json_put_unsigned(&json, "positions", done->positions);
        json_put_unsigned(&json, "cut_short", done->cut_short);
        json_close_object(&json);
        return cli_print_json(&json, error);
    }
    printf("Wrote the net to %s. Give it to other commands with --net-file.\n"
           "It learned from %" PRIu64 " positions, in %" PRIu64 " games of %s.\n",
           path, done->positions, done->games, game);
    if (done->cut_short) {
        printf("%" PRIu64 " of them were stopped at the limit of %d plies.\n", done->cut_short,
               DURU_FIT_MAX_PLIES);
    }
    return DURU_OK;
}

static bool refines(const cli_call *call) {
    return cli_given(call, "refine") || cli_given(call, "proofs");
}

static duru_status fit_into(const cli_call *call, const char *game, const char *path,
                            duru_nets *fitted, duru_error *error) {
    const duru_fit_plan plan = {.games = cli_uint64(call, "games", 0),
                                .seed = call->seed,
                                .threads = call->threads,
                                .memory = call->memory,
                                .start = refines(call) ? call->nets : NULL,
                                .progress = cli_progress(),
                                .from_proofs = cli_given(call, "proofs")};
    duru_fit_report done;
    cli_catch_interrupt(NULL, NULL);
    duru_status status = (cli_given(call, "big") ? duru_nets_fit_big : duru_nets_fit)(
        fitted, game, &plan, &done, error);
    cli_release_interrupt();
    cli_progress_clear();
    if (status == DURU_OK) {
        size_t size = 0;
        const void *bytes = duru_nets_bytes(fitted, &size);
        status = file_replace(path, bytes, size, error);
    }
    return status == DURU_OK ? report(call, game, path, &done, error) : status;
}

static duru_status run(const cli_call *call, duru_error *error) {
    const char *path = cli_text(call, "output", NULL);
    if (!path) {
        return FAIL(error, DURU_BAD_INPUT, "say where to write the net, as in --output my.net");
    }
    if (cli_given(call, "net-file") && !refines(call)) {
        return FAIL(error, DURU_BAD_INPUT, "add --refine to begin from the net in --net-file");
    }
    duru_game *game = NULL;
    duru_nets *fitted = NULL;
    duru_status status = duru_game_new(call->arguments[0], NULL, &game, error);
    status = status == DURU_OK ? file_can_replace(path, error) : status;
    status = status == DURU_OK ? duru_nets_new(&fitted, error) : status;
    status = status == DURU_OK ? fit_into(call, duru_game_spec(game), path, fitted, error) : status;
    duru_nets_free(fitted);
    duru_game_free(game);
    return status;
}

static const cli_flag flags[] = {
    {"output", CLI_TEXT, "FILE", .help = "where to write the net (required)"},
    {"games", CLI_INTEGER, "N", "games to learn from (default: some minutes' worth)", .min = 1},
    {"refine", CLI_SWITCH, .help = "begin from the net that GAME takes now, not from nothing"},
    {"proofs", CLI_SWITCH, .help = "Hawalis: refine it from proof searches, not from self-play"},
    {"big", CLI_SWITCH, .help = "Hawalis: fit a big net, which is slower but shortens long proofs"},
    {0},
};

const cli_command command_fit = {
    .name = "fit",
    .group = CLI_FOR_ENGINES,
    .summary = "train an evaluation net for any rules",
    .arguments = "GAME",
    .min_arguments = 1,
    .max_arguments = 1,
    .details = "Trains the net with which the engine judges positions, by self-play under the "
               "rules of GAME. Other commands take it with --net-file. A game that reaches 256 "
               "plies is stopped there, and counted.",
    .examples = "duru fit kalawacki --games 100000 --seed 2 --output trial.net\n"
                "duru fit hawalis:columns=6 --refine --games 50000 --output six.net\n"
                "duru fit hawalis --proofs --games 5000 --output sharper.net",
    .flags = flags,
    .run = run,
};
