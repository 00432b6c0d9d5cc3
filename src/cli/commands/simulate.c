#include "cli/interrupt.h"
#include "cli/output.h"
#include "cli/progress.h"
#include "cli/setup/game.h"
#include "cli/simulate/report.h"
#include "platform/file.h"
#include "player/levels.h"

#include <stdlib.h>
#include <strings.h>

enum { MAX_SPECS = 200, MAX_SHUFFLES = 720 }; /* six kinds have no more orders */

/* --- Setting up --- */

static duru_status read_settings(const cli_call *call, simulation_settings *settings,
                                 duru_error *error) {
    enum { GAMES = 1000, NODES = 2000 };
    const char *name = cli_text(call, "level", "5");
    const bool at_random = strcasecmp(name, "random") == 0;
    int level = 0;
    if (!at_random && level_find(name, &level, NULL) != DURU_OK) {
        return FAIL(error, DURU_BAD_INPUT,
                    "unknown level '%.32s': use 1 to 8, champion, max or random", name);
    }
    if (level != LEVEL_MAX && cli_given(call, "nodes")) {
        return FAIL(error, DURU_BAD_INPUT, "--nodes is only for --level max");
    }
    if (call->json && cli_given(call, "csv")) {
        return FAIL(error, DURU_BAD_INPUT, "choose one of --json and --csv");
    }
    *settings = (simulation_settings){
        .level = at_random ? NULL : duru_level_name((size_t)level),
        .nodes = level == LEVEL_MAX ? cli_uint64(call, "nodes", NODES) : 0,
        .games = cli_uint64(call, "games", GAMES),
        .opening_plies = cli_int(call, "opening", 0),
        .seed = call->seed,
        .threads = call->threads,
        .progress = cli_progress(),
    };
    return DURU_OK;
}

static duru_status add_variant(const cli_call *call, const char *spec, sim_report *report,
                               duru_error *error) {
    duru_game **start = &report->variants[report->count].start;
    duru_status status = duru_game_new(spec, cli_text(call, "position", NULL), start, error);
    if (status != DURU_OK) {
        return status;
    }
    report->count++;
    if (duru_game_result(*start) != DURU_UNFINISHED) {
        return FAIL(error, DURU_BAD_INPUT, "the game is over in that position");
    }
    const simulation_settings *settings = &report->settings;
    if (settings->nodes && !settings->opening_plies && duru_game_kind(*start) != DURU_KALAWACKI) {
        return FAIL(error, DURU_BAD_INPUT,
                    "level max would play one game of %s over and over: add --opening 2",
                    duru_game_spec(*start));
    }
    return DURU_OK;
}

static bool is_among(const char *spec, const sim_variant *variants, const sim_variant *end) {
    while (variants < end && strcmp(spec, duru_game_spec(variants->start)) != 0) {
        variants++;
    }
    return variants < end;
}

static duru_status add_shuffles(const cli_call *call, sim_report *report, duru_error *error) {
    const sim_variant *first = &report->variants[report->count];
    const int wanted = report->count + cli_int(call, "shuffles", 0);
    if (wanted > report->count &&
        (duru_game_kind(first[-1].start) != DURU_KALAWACKI || cli_given(call, "position"))) {
        return FAIL(error, DURU_BAD_INPUT, "--shuffles is for kalawacki, from its start");
    }
    random_stream random = random_from(call->seed, 0);
    duru_status status = DURU_OK;
    while (status == DURU_OK && report->count < wanted) {
        char spec[DURU_SPEC_SIZE];
        duru_shuffled_spec(random_next(&random), spec);
        if (!is_among(spec, first, &report->variants[report->count])) {
            status = add_variant(call, spec, report, error);
        }
    }
    return status;
}

static duru_status set_up(const cli_call *call, sim_report *report, duru_error *error) {
    duru_status status = read_settings(call, &report->settings, error);
    for (int i = 0; status == DURU_OK && i < call->argument_count; i++) {
        status = add_variant(call, call->arguments[i], report, error);
    }
    return status == DURU_OK ? add_shuffles(call, report, error) : status;
}

/* --- Running --- */

static duru_status print_report(const cli_call *call, const sim_report *report, duru_error *error) {
    if (call->json) {
        json_writer json = {0};
        sim_write_json(report, &json);
        return cli_print_json(&json, error);
    }
    text_buffer text = {0};
    (cli_given(call, "csv") ? sim_write_csv : sim_write_table)(report, &text);
    const duru_status status = text.failed ? FAIL_NO_MEMORY(error) : DURU_OK;
    if (status == DURU_OK) {
        fputs(text_string(&text), stdout);
    }
    text_free(&text);
    return status;
}

static duru_status write_chart(const sim_report *report, file_writer *file, duru_error *error) {
    text_buffer text = {0};
    sim_write_chart(report, &text);
    duru_status status = text.failed ? FAIL_NO_MEMORY(error) : DURU_OK;
    if (status == DURU_OK) {
        status = file_writer_write(file, text.data, text.length, error);
    }
    text_free(&text);
    if (status != DURU_OK) {
        file_writer_abandon(file);
        return status;
    }
    return file_writer_commit(file, error);
}

/* Whatever ends the run early, the games that were played are reported. */
static duru_status simulate(const cli_call *call, sim_report report, duru_error *error) {
    const char *path = cli_text(call, "svg", NULL);
    file_writer *chart = NULL;
    cli_catch_interrupt(NULL, NULL);
    duru_status status = path ? file_writer_open(path, &chart, error) : DURU_OK;
    int played = 0;
    while (status == DURU_OK && played < report.count) {
        sim_variant *variant = &report.variants[played];
        status = simulation_run(variant->start, &report.settings, &variant->findings, error);
        played += sim_games(&variant->findings) > 0;
    }
    cli_release_interrupt();
    cli_progress_clear();
    report.count = played;
    if (played == 0) {
        file_writer_abandon(chart);
        return status;
    }
    const duru_status drawn = chart ? write_chart(&report, chart, error) : DURU_OK;
    const duru_status printed = print_report(call, &report, error);
    return status || drawn || printed ? error->status : DURU_OK;
}

static duru_status run(const cli_call *call, duru_error *error) {
    const int most = call->argument_count + cli_int(call, "shuffles", 0);
    sim_report report = {.variants = calloc((size_t)most, sizeof *report.variants)};
    if (!report.variants) {
        return FAIL_NO_MEMORY(error);
    }
    duru_status status = set_up(call, &report, error);
    if (status == DURU_OK) {
        status = simulate(call, report, error);
    }
    for (int i = 0; i < report.count; i++) {
        duru_game_free(report.variants[i].start);
    }
    free(report.variants);
    return status;
}

static const cli_flag flags[] = {
    {"games", CLI_INTEGER, "N", "for each GAME (default: 1000)", .min = 1, .max = SIM_MAX_GAMES},
    {"level", CLI_TEXT, "L", .help = "who plays: 1 to 8, champion, max or random (default: 5)"},
    {"nodes", CLI_INTEGER, "N", "a move, for max (default: 2000)", .min = 1, .max = INT64_MAX},
    {"opening", CLI_INTEGER, "PLIES", "random moves that start each game (default: 0)", .max = 200},
    CLI_POSITION_FLAG,
    {"shuffles", CLI_INTEGER, "N", "add N shuffled layouts of kalawacki", .min = 1,
     .max = MAX_SHUFFLES},
    {"csv", CLI_SWITCH, .help = "print one figure a line, as CSV"},
    {"svg", CLI_TEXT, "FILE", .help = "draw a chart in this file too"},
    {0},
};

const cli_command command_simulate = {
    .name = "simulate",
    .group = CLI_FOR_STUDY,
    .summary = "measure a game's balance, length and luck by self-play",
    .arguments = "GAME...",
    .min_arguments = 1,
    .max_arguments = MAX_SPECS,
    .details = "One level plays itself, and each figure comes with its 95% interval: the first "
               "player's score, draws, length and captures, and in Kalawacki the cards killed and "
               "what each action of the die does. Several GAMEs are compared. With --level max it "
               "also checks the chances that the engine states. The same --seed gives the same "
               "figures, and Ctrl-C prints those so far.",
    .examples = "duru simulate kalawacki --shuffles 5 --svg layouts.svg\n"
                "duru simulate kalah:seeds=3 kalah:seeds=4 kalah:capture=empty --games 200 --csv",
    .flags = flags,
    .run = run,
};
