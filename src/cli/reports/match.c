#include "cli/reports/match.h"

#include "cli/output.h"
#include "platform/threads.h"

#include <inttypes.h>

static void print_mishaps(const match_report *report) {
    const duru_match_result *result = report->result;
    for (int player = 0; player < 2; player++) {
        const uint64_t *faults = result->faults[player];
        if (faults[DURU_FAULT_CRASH] || faults[DURU_FAULT_HANG] || faults[DURU_FAULT_ILLEGAL]) {
            printf("Faults  %s: %" PRIu64 " crashed, %" PRIu64 " hung, %" PRIu64 " illegal\n",
                   result->names[player], faults[DURU_FAULT_CRASH], faults[DURU_FAULT_HANG],
                   faults[DURU_FAULT_ILLEGAL]);
        }
    }
    if (result->too_long) {
        printf("Called  %" PRIu64 " drawn at the limit of %d plies (--max-plies)\n",
               result->too_long, report->settings->max_plies);
    }
}

void print_match_report(const match_report *report) {
    static const char *const verdicts[] = {[DURU_SPRT_UNDECIDED] = "undecided",
                                           [DURU_SPRT_H0] = "H0 accepted",
                                           [DURU_SPRT_H1] = "H1 accepted"};
    const duru_match_result *result = report->result;
    const uint64_t *pairs = result->pairs;
    const char *position = duru_game_start(report->start);
    printf("%s against %s, at %s%s%s\n\n", result->names[0], result->names[1],
           duru_game_spec(report->start), position ? " from " : "", position ? position : "");
    printf("Games   %" PRIu64 " in %.1f s: %" PRIu64 " won, %" PRIu64 " drawn, %" PRIu64 " lost\n",
           result->games, report->seconds, result->wins, result->draws, result->losses);
    printf("Pairs   %" PRIu64 ", %" PRIu64 ", %" PRIu64 ", %" PRIu64 ", %" PRIu64
           " with 0, 0.5, 1, 1.5, 2 points\n",
           pairs[0], pairs[1], pairs[2], pairs[3], pairs[4]);
    printf("Score   %.1f%% (95%% interval: %.1f%% to %.1f%%)\n", 100 * result->score,
           100 * result->score_low, 100 * result->score_high);
    printf("Elo     %+.0f (95%% interval: %+.0f to %+.0f)\n", result->elo, result->elo_low,
           result->elo_high);
    printf("SPRT    %s (H0 %+g Elo, H1 %+g): LLR %.2f, bounds %.2f and %.2f\n",
           verdicts[result->verdict], report->settings->elo0, report->settings->elo1, result->llr,
           result->llr_lower, result->llr_upper);
    print_mishaps(report);
}

static void put_results(json_writer *json, const duru_match_result *result) {
    json_put_unsigned(json, "games", result->games);
    json_put_unsigned(json, "wins", result->wins);
    json_put_unsigned(json, "draws", result->draws);
    json_put_unsigned(json, "losses", result->losses);
    json_put_unsigned(json, "too_long", result->too_long);
    json_open_array(json, "pairs");
    for (size_t i = 0; i < sizeof result->pairs / sizeof *result->pairs; i++) {
        json_put_unsigned(json, NULL, result->pairs[i]);
    }
    json_close_array(json);
    json_put_double(json, "score", result->score);
    json_put_double(json, "score_low", result->score_low);
    json_put_double(json, "score_high", result->score_high);
    json_put_double(json, "elo", result->elo);
    json_put_double(json, "elo_low", result->elo_low);
    json_put_double(json, "elo_high", result->elo_high);
}

static void put_test(json_writer *json, const match_report *report) {
    static const char *const verdicts[] = {[DURU_SPRT_H0] = "h0", [DURU_SPRT_H1] = "h1"};
    json_open_object(json, "sprt");
    json_put_double(json, "elo0", report->settings->elo0);
    json_put_double(json, "elo1", report->settings->elo1);
    json_put_double(json, "alpha", report->settings->alpha);
    json_put_double(json, "beta", report->settings->beta);
    json_put_bool(json, "stops", report->settings->sprt);
    json_put_double(json, "llr", report->result->llr);
    json_put_double(json, "lower", report->result->llr_lower);
    json_put_double(json, "upper", report->result->llr_upper);
    json_put_string(json, "accepted", verdicts[report->result->verdict]);
    json_close_object(json);
}

static void put_players(json_writer *json, const match_report *report) {
    json_open_array(json, "players");
    for (int player = 0; player < 2; player++) {
        const uint64_t *faults = report->result->faults[player];
        json_open_object(json, NULL);
        json_put_string(json, "name", report->settings->players[player]);
        json_open_object(json, "faults");
        json_put_unsigned(json, "crash", faults[DURU_FAULT_CRASH]);
        json_put_unsigned(json, "hang", faults[DURU_FAULT_HANG]);
        json_put_unsigned(json, "illegal", faults[DURU_FAULT_ILLEGAL]);
        json_close_object(json);
        json_close_object(json);
    }
    json_close_array(json);
}

/* Each is named as its flag is, and a limit that was not set is left out. */
static void put_settings(json_writer *json, const duru_match_settings *settings) {
    json_put_unsigned(json, "seed", settings->seed);
    json_put_int(json, "opening", settings->opening_plies);
    json_put_int(json, "max_plies", settings->max_plies);
    json_put_int(json, "threads", threads_to_use(settings->threads));
    json_put_double(json, "timeout", settings->timeout);
    json_put_string(json, "tables", settings->tables);
    if (settings->seconds > 0) {
        json_put_double(json, "time", settings->seconds);
    }
    if (settings->nodes) {
        json_put_unsigned(json, "nodes", settings->nodes);
    }
    if (settings->depth) {
        json_put_int(json, "depth", settings->depth);
    }
    if (settings->memory) {
        json_put_unsigned(json, "memory", settings->memory);
    }
}

duru_status print_match_json(const match_report *report, duru_error *error) {
    json_writer json = {0};
    json_open_object(&json, NULL);
    json_put_string(&json, "version", duru_version());
    json_put_string(&json, "game", duru_game_spec(report->start));
    json_put_string(&json, "position", duru_game_position(report->start));
    put_players(&json, report);
    put_settings(&json, report->settings);
    put_results(&json, report->result);
    put_test(&json, report);
    json_put_double(&json, "seconds", report->seconds);
    json_close_object(&json);
    return cli_print_json(&json, error);
}
