#include "base/random.h"
#include "player/match/statistics.h"
#include "support/test.h"

#include <math.h>

static const duru_match_settings test = {.elo1 = 40, .alpha = 0.05, .beta = 0.1};

static duru_match_result judged(duru_match_result result) {
    match_judge(&test, &result);
    return result;
}

/* Two independent games, each won with chance `score`. */
static void add_pair(duru_match_result *tally, random_stream *random, double score) {
    int wins = random_fraction(random) < score;
    wins += random_fraction(random) < score;
    tally->pairs[2 * wins]++;
}

static void elo_follows_the_logistic_curve(void **state) {
    (void)state;
    assert_float_equal(elo_of_score(0.5), 0, 1e-9);
    assert_float_equal(elo_of_score(10.0 / 11), 400, 1e-3);
    assert_float_equal(elo_of_score(0.25), -190.849, 1e-3);
    assert_true(isinf(elo_of_score(1)) && elo_of_score(0) < 0);
}

static void the_interval_holds_the_truth_95_times_in_100(void **state) {
    (void)state;
    random_stream random = random_from(1, 0);
    int held = 0;
    for (int trial = 0; trial < 4000; trial++) {
        duru_match_result tally = {0};
        for (int pair = 0; pair < 200; pair++) {
            add_pair(&tally, &random, 0.7);
        }
        tally = judged(tally);
        held += tally.score_low <= 0.7 && 0.7 <= tally.score_high;
    }
    assert_in_range(held, 3760, 3880);
}

static void pairs_that_cancel_narrow_the_interval(void **state) {
    (void)state;
    duru_match_result split = judged((duru_match_result){.pairs = {0, 0, 100, 0, 0}});
    duru_match_result swept = judged((duru_match_result){.pairs = {50, 0, 0, 0, 50}});
    assert_true(split.score == 0.5 && swept.score == 0.5);
    assert_true(0.5 < split.score_high && split.score_high < 0.52);
    assert_float_equal(swept.score_high, 0.596, 1e-3);
    assert_true(judged((duru_match_result){.pairs = {0, 0, 0, 0, 5}}).score_low < 0.6);
}

static int count_verdicts(double score, duru_sprt_verdict wanted) {
    random_stream random = random_from(2, 0);
    int count = 0;
    for (int trial = 0; trial < 2000; trial++) {
        duru_match_result tally = {0};
        while (judged(tally).verdict == DURU_SPRT_UNDECIDED) {
            add_pair(&tally, &random, score);
        }
        count += judged(tally).verdict == wanted;
    }
    return count;
}

static void the_test_errs_as_often_as_it_says(void **state) {
    (void)state;
    const double score_at_40_elo = 0.55731;
    assert_in_range(count_verdicts(0.5, DURU_SPRT_H1), 50, 120);
    assert_in_range(count_verdicts(score_at_40_elo, DURU_SPRT_H0), 120, 225);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(elo_follows_the_logistic_curve),
        cmocka_unit_test(the_interval_holds_the_truth_95_times_in_100),
        cmocka_unit_test(pairs_that_cancel_narrow_the_interval),
        cmocka_unit_test(the_test_errs_as_often_as_it_says),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
