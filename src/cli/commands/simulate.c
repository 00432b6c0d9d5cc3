#include "cli/interrupt.h"
#include "cli/output.h"
#include "cli/progress.h"
#include "cli/series.h"
#include "cli/setup/game.h"
#include "cli/setup/nets.h"
#include "cli/simulate/report.h"
#include "core/state.h"
#include "player/levels.h"
#include "player/openings.h"

#include <stdlib.h>
#include <string.h>

enum { MAX_SPECS = 200, MAX_SHUFFLES = 720 }; /* six kinds have no more orders */

/* --- Setting up --- */

static duru_status read_settings(const cli_call *call, duru_simulation_settings *settings,
                                 duru_error *error) {
    const char *name = cli_text(call, "level", settings->level);
    int level = 0;
    if (level_find(name, &level, NULL) == DURU_OK) {
        name = duru_level_name((size_t)level);
    }
    if (level != LEVEL_MAX && cli_given(call, "nodes")) {
        return FAIL(error, DURU_BAD_INPUT, "--nodes is only for --level max");
    }
    settings->level = is_random_player(name) ? "random" : name;
    settings->nodes = level == LEVEL_MAX ? cli_uint64(call, "nodes", settings->nodes) : 0;
    settings->games = cli_uint64(call, "games", settings->games);
    settings->opening_plies = cli_int(call, "opening", settings->opening_plies);
    settings->max_plies = cli_int(call, "max-plies", settings->max_plies);
    settings->seed = call->seed;
    settings->nets = call->nets;
    settings->threads = call->threads;
    settings->progress = cli_progress();
    return DURU_OK;
}

static duru_status add_variant(const cli_call *call, const char *spec, sim_report *report,
                               duru_error *error) {
    sim_variant *variant = &report->variants[report->count++];
    duru_status status = cli_series_start(call, spec, &variant->start, error);
    if (status == DURU_OK) {
        status = duru_simulation_new(variant->start, &variant->simulation, error);
    }
    if (status != DURU_OK) {
        return status;
    }
    duru_simulation_settings *settings = duru_simulation_settings_of(variant->simulation);
    status = read_settings(call, settings, error);
    report->settings = *settings;
    return status == DURU_OK ? duru_simulation_check(variant->simulation, error) : status;
}

static bool is_among(const char *spec, const sim_variant *variants, const sim_variant *end) {
    while (variants < end && strcmp(spec, duru_game_spec(variants->start)) != 0) {
        variants++;
    }
    return variants < end;
}

/* They keep the other settings of the last GAME. */
static duru_status add_shuffles(const cli_call *call, sim_report *report, duru_error *error) {
    const sim_variant *first = &report->variants[report->count];
    const int wanted = report->count + cli_int(call, "shuffles", 0);
    const game_spec rules = *game_settings(first[-1].start);
    if (wanted > report->count && (!*rules.layout || cli_given(call, "position"))) {
        return FAIL(error, DURU_BAD_INPUT, "--shuffles is for kalawacki, from its start");
    }
    random_stream random = random_from(call->seed, 0);
    duru_status status = DURU_OK;
    while (status == DURU_OK && report->count < wanted) {
        char spec[DURU_LONG_SPEC_SIZE];
        spec_write_shuffled(rules, random_next(&random), spec);
        if (!is_among(spec, first, &report->variants[report->count])) {
            status = add_variant(call, spec, report, error);
        }
    }
    return status;
}

/* A changed rule is tried with its own net, beside the original with the built-in one. So the files
 * are called unused only if no GAME takes any. */
static void note_nets(const cli_call *call, const sim_report *report) {
    bool used = false;
    for (int i = 0; i < report->count; i++) {
        used |= cli_takes_net_file(call, report->variants[i].start);
    }
    for (int i = 0; i < call->argument_count; i++) {
        (used ? cli_note_other_rules : cli_note_net)(call, report->variants[i].start);
    }
}

static duru_status set_up(const cli_call *call, sim_report *report, duru_error *error) {
    if (call->json && cli_given(call, "csv")) {
        return FAIL(error, DURU_BAD_INPUT, "choose one of --json and --csv");
    }
    duru_status status = DURU_OK;
    for (int i = 0; status == DURU_OK && i < call->argument_count; i++) {
        status = add_variant(call, call->arguments[i], report, error);
    }
    if (status == DURU_OK && !is_random_player(report->settings.level)) {
        note_nets(call, report);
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

static duru_status play_variant(const sim_variant *variant, records_output *records,
                                duru_error *error) {
    duru_simulation_settings *settings = duru_simulation_settings_of(variant->simulation);
    settings->take_record = records->writer ? records_output_add : NULL;
    settings->context = records;
    const duru_status status = duru_simulation_run(variant->simulation, error);
    const duru_estimate too_long =
        duru_simulation_estimate(variant->simulation, DURU_TOPIC_GAME, 0, DURU_MEASURE_TOO_LONG);
    cli_progress_clear();
    if (too_long.mean > 0) {
        cli_warn("%.0f of the games of %s reached the limit of %d plies, and count as draws; "
                 "--max-plies sets it",
                 too_long.mean * (double)too_long.count, duru_game_spec(variant->start),
                 settings->max_plies);
    }
    return status;
}

/* Whatever ends the run early, the games that were played are reported and kept. */
static duru_status simulate(const cli_call *call, sim_report report, duru_error *error) {
    const char *path = cli_text(call, "svg", NULL);
    file_writer *chart = NULL;
    records_output records = {0};
    cli_catch_interrupt(NULL, NULL);
    duru_status status = path ? file_writer_open(path, &chart, error) : DURU_OK;
    if (status == DURU_OK) {
        status = records_output_open(&records, call, error);
    }
    int played = 0;
    while (status == DURU_OK && played < report.count) {
        status = play_variant(&report.variants[played], &records, error);
        played += duru_simulation_games(report.variants[played].simulation) > 0;
    }
    cli_release_interrupt();
    duru_error *first_error = status == DURU_OK || status == DURU_STOPPED ? error : NULL;
    const duru_status saved = records_output_close(&records, first_error);
    report.count = played;
    if (played == 0) {
        file_writer_abandon(chart);
        return status;
    }
    const duru_status drawn = chart ? write_chart(&report, chart, first_error) : DURU_OK;
    const duru_status printed = print_report(call, &report, first_error);
    return status || saved || drawn || printed ? error->status : DURU_OK;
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
        duru_simulation_free(report.variants[i].simulation);
        duru_game_free(report.variants[i].start);
    }
    free(report.variants);
    return status;
}

static const cli_flag flags[] = {
    {"games", CLI_INTEGER, "N", "for each GAME (default: 1000)", .min = 1,
     .max = DURU_SIMULATION_MAX_GAMES},
    {"level", CLI_TEXT, "L", .help = "who plays: " PLAYER_CHOICES " (default: 5)"},
    {"nodes", CLI_INTEGER, "N", "a move, for max (default: 2000)", .min = 1, .max = INT64_MAX},
    {"opening", CLI_INTEGER, "PLIES", "random moves that start each game (default: 0)", .max = 200},
    CLI_POSITION_FLAG,
    {"max-plies", CLI_INTEGER, "N", "call a game this long a draw (default: 1000)", .min = 1,
     .max = DURU_MAX_PLIES},
    {"shuffles", CLI_INTEGER, "N", "add N shuffled layouts of kalawacki", .min = 1,
     .max = MAX_SHUFFLES},
    {"csv", CLI_SWITCH, .help = "print one figure a line, as CSV"},
    {"svg", CLI_TEXT, "FILE", .help = "draw a chart in this file too"},
    CLI_RECORDS_FLAG,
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
               "what each action of the die does. Several GAMEs are compared with the first. With "
               "--level max it "
               "also checks the chances that the engine states. The same --seed gives the same "
               "figures, and Ctrl-C prints those so far.",
    .examples = "duru simulate kalawacki --shuffles 5 --svg layouts.svg\n"
                "duru simulate kalah:seeds=3 kalah:seeds=4 kalah:capture=empty --games 200 --csv",
    .flags = flags,
    .run = run,
};
