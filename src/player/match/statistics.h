/* What the results of a match say about the first player's strength.
 *
 * The two games of a pair share an opening and dice, so they are not independent. The pair is the
 * unit throughout, with its five possible totals: the pentanomial model. */
#ifndef PLAYER_MATCH_STATISTICS_H
#define PLAYER_MATCH_STATISTICS_H

#include "duru/match.h"

enum { PAIR_OUTCOMES = 5 };

/* The logistic Elo difference; infinite for a score of 0 or 1. */
double elo_of_score(double score);

/* Works out the score, Elo and sequential test from `result->pairs`. */
void match_judge(const duru_match_settings *settings, duru_match_result *result);

#endif
