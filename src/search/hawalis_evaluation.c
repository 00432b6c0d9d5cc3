#include "search/hawalis_evaluation.h"

#include "base/bits.h"

/* Counters, and holes that can be lifted. */
static int assets(hawalis_side side) {
    enum { COUNTER = 40, FULL_HOLE = 16 };
    return COUNTER * hawalis_counters(side) + FULL_HOLE * count_bits(hawalis_two_or_more(side));
}

int hawalis_evaluate(const hawalis_rules *rules, const hawalis_board *board) {
    enum { TO_MOVE = 64 };
    (void)rules;
    return assets(board->mover) - assets(board->other) + TO_MOVE;
}
