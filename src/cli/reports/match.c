#include "cli/reports/match.h"

#include "cli/output.h"

#include <inttypes.h>

static const char *const fault_names[FAULT_KINDS] = {
    [FAULT_CRASH] = "crash", [FAULT_HANG] = "hang", [FAULT_ILLEGAL] = "illegal"};

static void print_test(const match_report *report) {
    static const char *const verdicts[] = {
        [SPRT_UNDECIDED] = "undecided", [SPRT_H0] = "H0 accepted", [SPRT_H1] = "H1 accepted"};
    sprt_state state = sprt_judge(&report->test, &report->totals.pairs);
    printf("SPRT    %s (H0 %+g Elo, H1 %+g): LLR %.2f, bounds %.2f and %.2f\n",
           verdicts[state.verdict], report->test.elo0, report->test.elo1, state.llr, state.lower,
           state.upper);
}

static void print_mishaps(const match_report *report) {
    for (int player = 0; player < 2; player++) {
        const uint64_t *faults = report->totals.faults[player];
        if (faults[FAULT_CRASH] || faults[FAULT_HANG] || faults[FAULT_ILLEGAL]) {
            printf("Faults  %s: %" PRIu64 " crashed, %" PRIu64 " hung, %" PRIu64 " illegal\n",
                   report->names[player], faults[FAULT_CRASH], faults[FAULT_HANG],
                   faults[FAULT_ILLEGAL]);
        }
    }
    if (report->totals.too_long) {
        printf("Called  %" PRIu64 " drawn at %zu plies\n", report->totals.too_long,
               report->settings.max_plies);
    }
}

void print_match_report(const match_report *report) {
    const match_totals *totals = &report->totals;
    const uint64_t *pairs = totals->pairs.count;
    score_estimate score = estimate_score(&totals->pairs);
    printf("%s against %s, at %s\n\n", report->names[0], report->names[1],
           duru_game_spec(report->settings.start));
    printf("Games   %" PRIu64 " in %.1f s: %" PRIu64 " won, %" PRIu64 " drawn, %" PRIu64 " lost\n",
           match_games(totals), report->seconds, totals->wins, totals->draws, totals->losses);
    if (match_games(totals) == 0) {
        return;
    }
    printf("Pairs   %" PRIu64 ", %" PRIu64 ", %" PRIu64 ", %" PRIu64 ", %" PRIu64
           " with 0, 0.5, 1, 1.5, 2 points\n",
           pairs[0], pairs[1], pairs[2], pairs[3], pairs[4]);
    printf("Score   %.1f%% (95%% interval: %.1f%% to %.1f%%)\n", 100 * score.mean, 100 * score.low,
           100 * score.high);
    printf("Elo     %+.0f (95%% interval: %+.0f to %+.0f)\n", elo_of_score(score.mean),
           elo_of_score(score.low), elo_of_score(score.high));
    print_test(report);
    print_mishaps(report);
}

static void put_estimates(json_writer *json, const pair_tally *pairs) {
    score_estimate score = estimate_score(pairs);
    json_open_array(json, "pairs");
    for (int outcome = 0; outcome < PAIR_OUTCOMES; outcome++) {
        json_put_unsigned(json, NULL, pairs->count[outcome]);
    }
    json_close_array(json);
    json_put_double(json, "score", score.mean);
    json_put_double(json, "score_low", score.low);
    json_put_double(json, "score_high", score.high);
    json_put_double(json, "elo", elo_of_score(score.mean));
    json_put_double(json, "elo_low", elo_of_score(score.low));
    json_put_double(json, "elo_high", elo_of_score(score.high));
}

static void put_test(json_writer *json, const match_report *report) {
    static const char *const verdicts[] = {[SPRT_H0] = "h0", [SPRT_H1] = "h1"};
    sprt_state state = sprt_judge(&report->test, &report->totals.pairs);
    json_open_object(json, "sprt");
    json_put_double(json, "elo0", report->test.elo0);
    json_put_double(json, "elo1", report->test.elo1);
    json_put_double(json, "llr", state.llr);
    json_put_double(json, "lower", state.lower);
    json_put_double(json, "upper", state.upper);
    json_put_string(json, "accepted", verdicts[state.verdict]);
    json_close_object(json);
}

static void put_players(json_writer *json, const match_report *report) {
    json_open_array(json, "players");
    for (int player = 0; player < 2; player++) {
        json_open_object(json, NULL);
        json_put_string(json, "name", report->settings.players[player]);
        json_open_object(json, "faults");
        for (int fault = FAULT_CRASH; fault < FAULT_KINDS; fault++) {
            json_put_unsigned(json, fault_names[fault], report->totals.faults[player][fault]);
        }
        json_close_object(json);
        json_close_object(json);
    }
    json_close_array(json);
}

duru_status print_match_json(const match_report *report, duru_error *error) {
    const match_totals *totals = &report->totals;
    json_writer json = {0};
    json_open_object(&json, NULL);
    json_put_string(&json, "game", duru_game_spec(report->settings.start));
    put_players(&json, report);
    json_put_unsigned(&json, "seed", report->settings.seed);
    json_put_unsigned(&json, "games", match_games(totals));
    json_put_unsigned(&json, "wins", totals->wins);
    json_put_unsigned(&json, "draws", totals->draws);
    json_put_unsigned(&json, "losses", totals->losses);
    json_put_unsigned(&json, "too_long", totals->too_long);
    put_estimates(&json, &totals->pairs);
    put_test(&json, report);
    json_put_double(&json, "seconds", report->seconds);
    json_close_object(&json);
    return cli_print_json(&json, error);
}
