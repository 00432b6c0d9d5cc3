#include "player/match/statistics.h"

#include <math.h>

typedef struct {
    double pairs, mean, variance;
} moments;

/* With `padding` made-up pairs at each extreme. */
static moments moments_of(const uint64_t counts[PAIR_OUTCOMES], double padding) {
    double pairs = 2 * padding;
    double sum = padding;
    double squares = padding;
    for (int outcome = 0; outcome < PAIR_OUTCOMES; outcome++) {
        double share = (double)outcome / (PAIR_OUTCOMES - 1);
        double count = (double)counts[outcome];
        pairs += count;
        sum += count * share;
        squares += count * share * share;
    }
    if (pairs == 0) {
        return (moments){.mean = 0.5};
    }
    double mean = sum / pairs;
    return (moments){pairs, mean, squares / pairs - mean * mean};
}

double elo_of_score(double score) {
    return 400 * (log10(score) - log10(1 - score));
}

static double score_of_elo(double elo) {
    return 1 / (1 + pow(10, -elo / 400));
}

/* The generalised SPRT: pair scores are taken to be normal, with whichever variance suits each
 * hypothesis best. */
static void run_test(const duru_match_settings *test, moments seen, double variance,
                     duru_match_result *result) {
    double miss0 = seen.mean - score_of_elo(test->elo0);
    double miss1 = seen.mean - score_of_elo(test->elo1);
    double ratio = (variance + miss0 * miss0) / (variance + miss1 * miss1);
    result->llr = seen.pairs > 0 ? seen.pairs / 2 * log(ratio) : 0;
    result->llr_lower = log(test->beta / (1 - test->alpha));
    result->llr_upper = log((1 - test->beta) / test->alpha);
    result->verdict = result->llr >= result->llr_upper ? DURU_SPRT_H1 : DURU_SPRT_UNDECIDED;
    if (result->llr <= result->llr_lower) {
        result->verdict = DURU_SPRT_H0;
    }
}

void match_judge(const duru_match_settings *settings, duru_match_result *result) {
    const double z95 = 1.959964;
    const moments seen = moments_of(result->pairs, 0);
    /* As in Agresti and Coull's interval: a short or one-sided match must not look certain. */
    const moments padded = moments_of(result->pairs, 2);
    const double margin = z95 * sqrt(padded.variance / padded.pairs);
    result->score = seen.mean;
    result->score_low = fmax(padded.mean - margin, 0);
    result->score_high = fmin(padded.mean + margin, 1);
    result->elo = elo_of_score(result->score);
    result->elo_low = elo_of_score(result->score_low);
    result->elo_high = elo_of_score(result->score_high);
    run_test(settings, seen, padded.variance, result);
}
