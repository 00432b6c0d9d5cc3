/* The mover's prospects in an unfinished game: the logit of the expected result, in units of
 * 1 / HAWALIS_LOGIT, and within HAWALIS_MAX_ESTIMATE either way. The same on every machine. */
#ifndef GAMES_HAWALIS_SEARCH_EVALUATION_H
#define GAMES_HAWALIS_SEARCH_EVALUATION_H

#include "base/bits.h"
#include "base/minmax.h"
#include "games/hawalis/net/net.h"

enum { HAWALIS_LOGIT = 256, HAWALIS_MAX_ESTIMATE = 32 * HAWALIS_LOGIT };

static inline int hawalis_estimate_by_net(net_evaluator *evaluator, const hawalis_board *board) {
    enum { LN_2 = 177 }; /* in 256ths */
    const int logit = net_odds(evaluator, board) * LN_2 / (NET_ONE * 256 / HAWALIS_LOGIT);
    return max_int(-HAWALIS_MAX_ESTIMATE, min_int(logit, HAWALIS_MAX_ESTIMATE));
}

/* For choosing a move. Heeding the lead in counters beside the net saves more lost games, and loses
 * no more won ones. The two mostly agree, so their sum is scaled down to stay near a true logit. */
static inline int hawalis_estimate_for_contest(net_evaluator *evaluator,
                                               const hawalis_board *board) {
    enum { COUNTER = 62 };
    const int lead = hawalis_counters(board->mover) - hawalis_counters(board->other);
    return (hawalis_estimate_by_net(evaluator, board) + COUNTER * lead) * 5 / 8;
}

/* Counters, and holes that can be lifted. */
static inline int hawalis_assets(hawalis_side side) {
    enum { COUNTER = 40, FULL_HOLE = 16 };
    return COUNTER * hawalis_counters(side) + FULL_HOLE * count_bits(hawalis_two_or_more(side));
}

/* As people judge: it is quick, and misleads in the endgame. */
static inline int hawalis_estimate_by_counting(const hawalis_board *board) {
    enum { TO_MOVE = 64 };
    return hawalis_assets(board->mover) - hawalis_assets(board->other) + TO_MOVE;
}

#endif
