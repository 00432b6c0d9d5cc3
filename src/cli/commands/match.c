#include "cli/reports/match.h"
#include "base/number.h"
#include "cli/interrupt.h"
#include "cli/output.h"
#include "cli/progress.h"
#include "cli/series.h"
#include "cli/setup/game.h"
#include "cli/setup/nets.h"
#include "engine/search/tree.h"
#include "platform/clock.h"
#include "player/openings.h"

#include <inttypes.h>
#include <string.h>

enum { MAX_ELO = 1000, SHOWN_FAULTS = 10 };

typedef struct {
    duru_match *match;
    records_output records;
    int faults_shown;
} match_job;

/* --- As the games come in --- */

static duru_status take_game(void *context, const duru_match_game *game, duru_error *error) {
    match_job *job = context;
    if (game->fault && job->faults_shown < SHOWN_FAULTS) {
        job->faults_shown++;
        cli_progress_clear();
        cli_warn("game %" PRIu64 " is forfeit: %s %s", game->number,
                 duru_match_result_of(job->match)->names[game->culprit], game->why);
    }
    return records_output_add(&job->records, game->record, error);
}

static bool show_progress(void *match, const char *stage, uint64_t done, uint64_t total) {
    (void)stage;
    const duru_match_result *result = duru_match_result_of(match);
    char standing[80];
    snprintf(standing, sizeof standing, "+%" PRIu64 " =%" PRIu64 " -%" PRIu64 ", LLR %.2f",
             result->wins, result->draws, result->losses, result->llr);
    return cli_progress_report(standing, done, total);
}

/* --- Setting up --- */

static bool read_elo(const char *text, double *elo) {
    bool negative = *text == '-';
    if (!number_read_decimal(text + (negative || *text == '+'), MAX_ELO, elo)) {
        return false;
    }
    *elo = negative ? -*elo : *elo;
    return true;
}

static duru_status read_test(const cli_call *call, duru_match_settings *test, duru_error *error) {
    const char *text = cli_text(call, "sprt", "0,10");
    const char *comma = strchr(text, ',');
    char first[32] = "";
    if (comma && (size_t)(comma - text) < sizeof first) {
        memcpy(first, text, (size_t)(comma - text));
    }
    if (!comma || !read_elo(first, &test->elo0) ||
        !read_elo(comma + 1 + strspn(comma + 1, " "), &test->elo1) || test->elo0 >= test->elo1) {
        return FAIL(error, DURU_BAD_INPUT,
                    "--sprt needs two Elo differences from -%d to %d, the lower first, as in 0,10; "
                    "not '%.64s'",
                    MAX_ELO, MAX_ELO, text);
    }
    test->alpha = cli_number(call, "alpha", test->alpha);
    test->beta = cli_number(call, "beta", test->beta);
    return DURU_OK;
}

static duru_status set_up(const cli_call *call, match_job *job, duru_error *error) {
    enum { SPRT_GAMES = 100000 };
    duru_match_settings *settings = duru_match_settings_of(job->match);
    settings->players[0] = call->arguments[1];
    settings->players[1] = call->arguments[2];
    settings->run_programs = true;
    settings->sprt = cli_given(call, "sprt");
    settings->games = cli_uint64(call, "games", settings->sprt ? SPRT_GAMES : settings->games);
    settings->opening_plies = cli_int(call, "opening", settings->opening_plies);
    settings->max_plies = cli_int(call, "max-plies", settings->max_plies);
    settings->seed = call->seed;
    settings->nets = call->nets;
    settings->threads = call->threads;
    settings->nodes = cli_uint64(call, "nodes", 0);
    settings->depth = cli_int(call, "depth", 0);
    settings->seconds =
        cli_number(call, "time", settings->nodes || settings->depth ? 0 : settings->seconds);
    settings->timeout = cli_number(call, "timeout", settings->timeout);
    settings->memory = call->memory;
    settings->tables = call->tables;
    settings->take_game = take_game;
    settings->context = job;
    settings->progress = (duru_progress){show_progress, job->match};
    const duru_status status = read_test(call, settings, error);
    return status == DURU_OK ? records_output_open(&job->records, call, error) : status;
}

/* Whatever ends the match early, the games that were played are reported and kept. */
static duru_status play(const cli_call *call, const duru_game *start, match_job *job,
                        duru_error *error) {
    const double began = clock_seconds();
    cli_catch_interrupt(NULL, NULL);
    const duru_status status = duru_match_run(job->match, error);
    cli_release_interrupt();
    cli_progress_clear();
    const match_report report = {start, duru_match_settings_of(job->match),
                                 duru_match_result_of(job->match), clock_seconds() - began};
    duru_error *first_error = status == DURU_OK || status == DURU_STOPPED ? error : NULL;
    const duru_status saved = records_output_close(&job->records, first_error);
    duru_status printed = DURU_OK;
    if (report.result->games && call->json) {
        printed = print_match_json(&report, first_error);
    } else if (report.result->games) {
        print_match_report(&report);
    }
    return status || saved || printed ? error->status : DURU_OK;
}

static duru_status run(const cli_call *call, duru_error *error) {
    duru_game *start = NULL;
    match_job job = {0};
    duru_status status = cli_series_start(call, call->arguments[0], &start, error);
    if (status == DURU_OK) {
        status = duru_match_new(start, &job.match, error);
    }
    if (status == DURU_OK) {
        status = set_up(call, &job, error);
    }
    if (status == DURU_OK) {
        cli_note_net(call, start);
        status = play(call, start, &job, error);
    }
    duru_match_free(job.match);
    duru_game_free(start);
    return status;
}

static const cli_flag flags[] = {
    {"games", CLI_INTEGER, "N", "an even number of games (default: 100; with --sprt, 100000)",
     .min = 2, .max = DURU_MATCH_MAX_GAMES},
    {"opening", CLI_INTEGER, "PLIES", "random moves that start each pair (default: 4)", .max = 200},
    CLI_POSITION_FLAG,
    {"time", CLI_SECONDS, "SECONDS",
     .help = "a move, for max and programs (default: 0.1, if no other limit is given)"},
    {"nodes", CLI_INTEGER, "N", "a move, for max and programs", .min = 1, .max = INT64_MAX},
    {"depth", CLI_INTEGER, "N", "a move, for max and programs", .min = 1, .max = TREE_MAX_DEPTH},
    {"timeout", CLI_SECONDS, "SECONDS",
     .help = "a program this late with an answer loses (default: 10)"},
    {"max-plies", CLI_INTEGER, "N", "call a game this long a draw (default: 2000)", .min = 1,
     .max = DURU_MAX_PLIES},
    {"sprt", CLI_TEXT, "ELO0,ELO1", .help = "stop once the lead is shown to be one or the other"},
    {"alpha", CLI_NUMBER, "P", "the risk of wrongly accepting ELO1 (default: 0.05)", .least = 1e-6,
     .most = 0.4},
    {"beta", CLI_NUMBER, "P", "the risk of wrongly accepting ELO0 (default: 0.05)", .least = 1e-6,
     .most = 0.4},
    CLI_RECORDS_FLAG,
    {0},
};

const cli_command command_match = {
    .name = "match",
    .group = CLI_FOR_ENGINES,
    .summary = "play two levels or UGI programs against each other",
    .arguments = "GAME PLAYER PLAYER",
    .min_arguments = 3,
    .max_arguments = 3,
    .details = "A PLAYER is a level (" PLAYER_CHOICES
               "), or else a shell command that speaks UGI. Games come in pairs with the same "
               "opening and dice, and the sides swapped. "
               "Results are the first player's. A program that crashes, hangs or moves illegally "
               "loses that game. Unless a clock is involved, the same --seed gives the same match.",
    .examples = "duru match kalawacki 4 3 --games 400 --records games.pgn\n"
                "duru match hawalis './new engine hawalis --threads 1' max --time 0.05 --sprt 0,10",
    .flags = flags,
    .run = run,
};
