#include "player/match/statistics.h"

#include <math.h>

typedef struct {
    double pairs, mean, variance;
} moments;

/* With `padding` made-up pairs at each extreme. */
static moments moments_of(const pair_tally *tally, double padding) {
    double pairs = 2 * padding;
    double sum = padding;
    double squares = padding;
    for (int outcome = 0; outcome < PAIR_OUTCOMES; outcome++) {
        double share = (double)outcome / (PAIR_OUTCOMES - 1);
        double count = (double)tally->count[outcome];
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

/* As in Agresti and Coull's interval: a short or one-sided match must not look certain. */
static moments padded_moments(const pair_tally *tally) {
    return moments_of(tally, 2);
}

score_estimate estimate_score(const pair_tally *tally) {
    const double z95 = 1.959964;
    moments padded = padded_moments(tally);
    double margin = z95 * sqrt(padded.variance / padded.pairs);
    return (score_estimate){moments_of(tally, 0).mean, fmax(padded.mean - margin, 0),
                            fmin(padded.mean + margin, 1)};
}

double elo_of_score(double score) {
    return 400 * (log10(score) - log10(1 - score));
}

static double score_of_elo(double elo) {
    return 1 / (1 + pow(10, -elo / 400));
}

/* The generalised test: pair scores are taken to be normal, with whichever variance suits each
 * hypothesis best. */
sprt_state sprt_judge(const sprt_settings *test, const pair_tally *tally) {
    moments seen = moments_of(tally, 0);
    double variance = padded_moments(tally).variance;
    double miss0 = seen.mean - score_of_elo(test->elo0);
    double miss1 = seen.mean - score_of_elo(test->elo1);
    double ratio = (variance + miss0 * miss0) / (variance + miss1 * miss1);
    sprt_state state = {.llr = seen.pairs > 0 ? seen.pairs / 2 * log(ratio) : 0,
                        .lower = log(test->beta / (1 - test->alpha)),
                        .upper = log((1 - test->beta) / test->alpha)};
    if (state.llr >= state.upper) {
        state.verdict = SPRT_H1;
    } else if (state.llr <= state.lower) {
        state.verdict = SPRT_H0;
    }
    return state;
}
