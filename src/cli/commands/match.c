#include "cli/reports/match.h"
#include "base/number.h"
#include "base/utf8.h"
#include "cli/interrupt.h"
#include "cli/output.h"
#include "cli/progress.h"
#include "cli/setup/game.h"
#include "core/record/tagged.h"
#include "engine/search/tree.h"
#include "platform/clock.h"
#include "platform/file.h"
#include "platform/threads.h"
#include "player/levels.h"

#include <inttypes.h>
#include <string.h>

enum { MAX_ELO = 1000, SHOWN_FAULTS = 10 };

typedef struct {
    match_report report;
    file_writer *records; /* or NULL */
    int faults_shown;
} match_job;

/* --- As the games come in --- */

/* The caller frees the record, even after a failure. */
static duru_status make_record(const match_job *job, const match_game *played, duru_record **record,
                               duru_error *error) {
    static const char *const endings[FAULT_KINDS] = {
        [FAULT_CRASH] = "crash", [FAULT_HANG] = "hang", [FAULT_ILLEGAL] = "illegal move"};
    char round[24];
    snprintf(round, sizeof round, "%" PRIu64, played->number);
    const char *const tags[][2] = {
        {"South", job->report.names[played->south]},
        {"North", job->report.names[1 - played->south]},
        {"Round", round},
        {"Termination", played->too_long ? "too long" : endings[played->fault]},
    };
    duru_status status =
        record_new_tagged(played->game, tags, sizeof tags / sizeof *tags, record, error);
    if (status == DURU_OK && played->fault) {
        status = duru_record_add_note(*record, duru_game_ply(played->game), DURU_NOTE_COMMENT,
                                      played->why.message, error);
    }
    return status;
}

static duru_status write_record(const match_job *job, const match_game *played, duru_error *error) {
    duru_record *record = NULL;
    const char *text = NULL;
    duru_status status = make_record(job, played, &record, error);
    if (status == DURU_OK) {
        status = duru_record_write(record, &text, error);
    }
    if (status == DURU_OK && played->number > 1) {
        status = file_writer_write(job->records, "\n", 1, error);
    }
    if (status == DURU_OK) {
        status = file_writer_write(job->records, text, strlen(text), error);
    }
    duru_record_free(record);
    return status;
}

static duru_status take_game(void *context, const match_game *played, duru_error *error) {
    match_job *job = context;
    if (played->fault && job->faults_shown < SHOWN_FAULTS) {
        job->faults_shown++;
        cli_progress_clear();
        cli_warn("game %" PRIu64 " is forfeit: %s %s", played->number,
                 job->report.names[played->culprit], played->why.message);
    }
    return job->records ? write_record(job, played, error) : DURU_OK;
}

static bool show_progress(void *context, const match_totals *totals) {
    const match_job *job = context;
    char standing[80];
    snprintf(standing, sizeof standing, "+%" PRIu64 " =%" PRIu64 " -%" PRIu64 ", LLR %.2f",
             totals->wins, totals->draws, totals->losses,
             sprt_judge(&job->report.test, &totals->pairs).llr);
    return cli_progress_report(standing, match_games(totals), 2 * job->report.settings.pairs);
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

static duru_status read_test(const cli_call *call, sprt_settings *test, duru_error *error) {
    const double usual_risk = 0.05;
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
    test->alpha = cli_number(call, "alpha", usual_risk);
    test->beta = cli_number(call, "beta", usual_risk);
    return DURU_OK;
}

static contestant_limits read_limits(const cli_call *call) {
    const double usual_seconds = 0.1;
    const double usual_timeout = 10;
    const uint64_t usual_memory = (uint64_t)16 << 20;
    bool counted = cli_given(call, "nodes") || cli_given(call, "depth");
    uint64_t engines = 2 * (uint64_t)threads_to_use(call->threads);
    return (contestant_limits){
        .seconds = cli_number(call, "time", counted ? 0 : usual_seconds),
        .nodes = cli_uint64(call, "nodes", 0),
        .depth = cli_int(call, "depth", 0),
        .timeout = cli_number(call, "timeout", usual_timeout),
        .memory = call->memory ? (call->memory + engines - 1) / engines : usual_memory,
        .tables = call->tables,
    };
}

static void name_player(const char *player, char name[MATCH_NAME_SIZE]) {
    int level = 0;
    bool is_level = level_find(player, &level, NULL) == DURU_OK;
    snprintf(name, MATCH_NAME_SIZE, "%s%.200s", is_level ? LEVEL_PLAYER_PREFIX : "", player);
    utf8_make_printable(name);
}

static duru_status set_up(const cli_call *call, const duru_game *start, match_job *job,
                          duru_error *error) {
    enum { GAMES = 100, SPRT_GAMES = 100000, OPENING_PLIES = 4, MAX_PLIES = 2000 };
    bool sequential = cli_given(call, "sprt");
    uint64_t games = cli_uint64(call, "games", sequential ? SPRT_GAMES : GAMES);
    if (games % 2) {
        return FAIL(error, DURU_BAD_INPUT, "--games must be even, since games are played in pairs");
    }
    match_report *report = &job->report;
    report->settings = (match_settings){
        .start = start,
        .players = {call->arguments[1], call->arguments[2]},
        .limits = read_limits(call),
        .pairs = games / 2,
        .opening_plies = cli_int(call, "opening", OPENING_PLIES),
        .max_plies = (size_t)cli_int(call, "max-plies", MAX_PLIES),
        .seed = call->seed,
        .threads = call->threads,
        .sprt = sequential ? &report->test : NULL,
        .take_game = take_game,
        .go_on = show_progress,
        .context = job,
    };
    name_player(call->arguments[1], report->names[0]);
    name_player(call->arguments[2], report->names[1]);
    duru_status status = read_test(call, &report->test, error);
    if (status == DURU_OK && cli_given(call, "records")) {
        status = file_writer_open(cli_text(call, "records", NULL), &job->records, error);
    }
    return status;
}

/* Whatever ends the match early, the games that were played are reported and kept. */
static duru_status play(const cli_call *call, match_job *job, duru_error *error) {
    match_report *report = &job->report;
    double began = clock_seconds();
    cli_catch_interrupt(NULL, NULL);
    duru_status status = match_run(&report->settings, &report->totals, error);
    cli_release_interrupt();
    cli_progress_clear();
    report->seconds = clock_seconds() - began;
    if (status == DURU_OK && cli_interrupted()) {
        status = FAIL(error, DURU_STOPPED, "the match was interrupted");
    }
    if (match_games(&report->totals) == 0) {
        file_writer_abandon(job->records);
        return status;
    }
    duru_error *first_error = status == DURU_OK || status == DURU_STOPPED ? error : NULL;
    duru_status saved = job->records ? file_writer_commit(job->records, first_error) : DURU_OK;
    duru_status printed = DURU_OK;
    if (call->json) {
        printed = print_match_json(report, first_error);
    } else {
        print_match_report(report);
    }
    return status || saved || printed ? error->status : DURU_OK;
}

static duru_status run(const cli_call *call, duru_error *error) {
    duru_game *start = NULL;
    match_job job = {0};
    duru_status status = cli_make_game(call, CLI_ANY_NUMBER, &start, error);
    if (status == DURU_OK) {
        status = set_up(call, start, &job, error);
    }
    if (status == DURU_OK) {
        status = play(call, &job, error);
    }
    duru_game_free(start);
    return status;
}

static const cli_flag flags[] = {
    {"games", CLI_INTEGER, "N", "an even number of games (default: 100; with --sprt, 100000)",
     .min = 2, .max = 2 * MATCH_MAX_PAIRS},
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
    {"records", CLI_TEXT, "FILE", .help = "write the games to this file"},
    {0},
};

const cli_command command_match = {
    .name = "match",
    .group = CLI_FOR_ENGINES,
    .summary = "play two levels or UGI programs against each other",
    .arguments = "GAME PLAYER PLAYER",
    .min_arguments = 3,
    .max_arguments = 3,
    .details = "A PLAYER is a level (1 to 8, champion or max), or else a shell command that speaks "
               "UGI. Games come in pairs with the same opening and dice, and the sides swapped. "
               "Results are the first player's. A program that crashes, hangs or moves illegally "
               "loses that game. Unless a clock is involved, the same --seed gives the same match.",
    .examples = "duru match kalawacki 4 3 --games 400 --records games.pgn\n"
                "duru match hawalis './new engine hawalis --threads 1' max --time 0.05 --sprt 0,10",
    .flags = flags,
    .run = run,
};
