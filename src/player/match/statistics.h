/* What the results of a match say about the first player's strength.
 *
 * The two games of a pair share an opening and dice, so they are not independent, and the pair is
 * the unit throughout. */
#ifndef PLAYER_MATCH_STATISTICS_H
#define PLAYER_MATCH_STATISTICS_H

#include <stdint.h>

enum { PAIR_OUTCOMES = 5 };

/* How many pairs gave the first player 0, 1/2, 1, 3/2 and 2 points. */
typedef struct {
    uint64_t count[PAIR_OUTCOMES];
} pair_tally;

/* A share of the points, from 0 to 1, with its 95% interval. */
typedef struct {
    double mean, low, high;
} score_estimate;

score_estimate estimate_score(const pair_tally *tally);

/* The logistic Elo difference; infinite for a score of 0 or 1. */
double elo_of_score(double score);

/* A test of H1, that the first player is `elo1` stronger, against H0, `elo0`. It wrongly accepts H1
 * with chance `alpha`, and H0 with chance `beta`. */
typedef struct {
    double elo0, elo1, alpha, beta;
} sprt_settings;

typedef enum { SPRT_UNDECIDED, SPRT_H0, SPRT_H1 } sprt_verdict;

typedef struct {
    double llr, lower, upper; /* the log-likelihood ratio, and where it decides */
    sprt_verdict verdict;
} sprt_state;

sprt_state sprt_judge(const sprt_settings *test, const pair_tally *tally);

#endif
