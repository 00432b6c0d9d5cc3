#ifndef SEARCH_HAWALIS_EVALUATION_H
#define SEARCH_HAWALIS_EVALUATION_H

#include "games/hawalis/sowing.h"

enum { HAWALIS_LOGIT = 256, HAWALIS_MAX_ESTIMATE = 32 * HAWALIS_LOGIT };

/* The mover's prospects in an unfinished game: the logit of the expected result, in units of
 * 1 / HAWALIS_LOGIT, and within HAWALIS_MAX_ESTIMATE either way. The same on every machine. */
int hawalis_evaluate(const hawalis_rules *rules, const hawalis_board *board);

#endif
