/* The Hawalis net: who is likely to win, and how much work it would be to prove it. */
#ifndef GAMES_HAWALIS_NET_NET_H
#define GAMES_HAWALIS_NET_NET_H

#include "engine/net/net.h"
#include "games/hawalis/net/features.h"

enum {
    NET_UNITS = 64,
    BIG_NET_UNITS = 256,
    NET_STAGES = 10,
    NET_ONE = 1024 /* 1.0 in an output */
};

/* All three are logarithms to base 2, for the side to move. */
enum {
    NET_ODDS,      /* the odds on a win */
    NET_WIN_WORK,  /* the nodes that a proof would take, if it is a win */
    NET_LOSS_WORK, /* the same, if it is a loss */
    NET_OUTPUTS,
};

typedef struct {
    const net_weights *weights;
    bool big;
} hawalis_net;

extern const net_kind hawalis_net_kind;
extern const struct net_teacher hawalis_teacher, hawalis_proof_teacher;

/* The net that the library was built with. */
hawalis_net net_built_in(void);

static inline hawalis_net hawalis_net_for(const duru_nets *nets, const duru_game *game) {
    return (hawalis_net){net_for(nets, game), net_is_big(nets, game)};
}

/* What the prover makes of a work output. Self-play counts work as if no position recurred, and so
 * overrates the larger proofs. */
static inline int net_proof_work(int output) {
    return output * 3 / 4;
}

static inline int net_stage(int counters) {
    return min_int(counters > 6 ? (counters - 6) / 4 : 0, NET_STAGES - 1);
}

typedef struct {
    hawalis_side side;
    side_outline outline;
} net_side;

enum { NET_MEMO_SIDES = 1 << 12, NET_MEMO_SUMS = NET_MEMO_SIDES * NET_UNITS };

/* One thread's evaluator. A search pairs the same few sides over and over, so it remembers them. */
typedef struct {
    hawalis_net net;
    const hawalis_rules *rules;
    net_side sides[NET_MEMO_SIDES];            /* a big net has room for the sums of fewer */
    _Alignas(16) uint16_t sums[NET_MEMO_SUMS]; /* each side's share of the hidden layer */
} net_evaluator;

/* It keeps the pointers. */
void net_evaluator_init(net_evaluator *evaluator, hawalis_net net, const hawalis_rules *rules);

/* Both sides must have counters. */
void net_evaluate(net_evaluator *evaluator, const hawalis_board *board, int outputs[NET_OUTPUTS]);
/* Just that output, for less work. */
int net_odds(net_evaluator *evaluator, const hawalis_board *board);

#endif
