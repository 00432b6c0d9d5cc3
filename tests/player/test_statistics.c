#include "base/random.h"
#include "player/match/statistics.h"
#include "support/test.h"

#include <math.h>

/* Two independent games, each won with chance `score`. */
static void add_pair(pair_tally *tally, random_stream *random, double score) {
    int wins = random_fraction(random) < score;
    wins += random_fraction(random) < score;
    tally->count[2 * wins]++;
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
        pair_tally tally = {0};
        for (int pair = 0; pair < 200; pair++) {
            add_pair(&tally, &random, 0.7);
        }
        score_estimate score = estimate_score(&tally);
        held += score.low <= 0.7 && 0.7 <= score.high;
    }
    assert_in_range(held, 3760, 3880);
}

static void pairs_that_cancel_narrow_the_interval(void **state) {
    (void)state;
    score_estimate split = estimate_score(&(pair_tally){{0, 0, 100, 0, 0}});
    score_estimate swept = estimate_score(&(pair_tally){{50, 0, 0, 0, 50}});
    assert_true(split.mean == 0.5 && swept.mean == 0.5);
    assert_true(0.5 < split.high && split.high < 0.52);
    assert_float_equal(swept.high, 0.596, 1e-3);
    assert_true(estimate_score(&(pair_tally){{0, 0, 0, 0, 5}}).low < 0.6);
}

static int count_verdicts(double score, sprt_verdict wanted) {
    const sprt_settings test = {0, 40, 0.05, 0.1};
    random_stream random = random_from(2, 0);
    int count = 0;
    for (int trial = 0; trial < 2000; trial++) {
        pair_tally tally = {0};
        while (sprt_judge(&test, &tally).verdict == SPRT_UNDECIDED) {
            add_pair(&tally, &random, score);
        }
        count += sprt_judge(&test, &tally).verdict == wanted;
    }
    return count;
}

static void the_test_errs_as_often_as_it_says(void **state) {
    (void)state;
    const double score_at_40_elo = 0.55731;
    assert_in_range(count_verdicts(0.5, SPRT_H1), 50, 120);
    assert_in_range(count_verdicts(score_at_40_elo, SPRT_H0), 120, 225);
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
