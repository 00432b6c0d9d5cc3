/* The Hawalis net: who is likely to win, and how much work it would be to prove it. */
#ifndef GAMES_HAWALIS_NET_NET_H
#define GAMES_HAWALIS_NET_NET_H

#include "engine/net/net.h"
#include "games/hawalis/net/features.h"

enum { NET_UNITS = 64, NET_STAGES = 10, NET_ONE = 1024 /* 1.0 in an output */ };

/* All three are logarithms to base 2, for the side to move. */
enum {
    NET_ODDS,      /* the odds on a win */
    NET_WIN_WORK,  /* the nodes that a proof would take, if it is a win */
    NET_LOSS_WORK, /* the same, if it is a loss */
    NET_OUTPUTS,
};

typedef net_weights hawalis_net;

extern const net_kind hawalis_net_kind;
extern const struct net_teacher hawalis_teacher, hawalis_proof_teacher;

/* The net that the library was built with. */
const hawalis_net *net_built_in(void);

/* What the prover makes of a work output. Self-play counts work as if no position recurred, and so
 * overrates the larger proofs. */
static inline int net_proof_work(int output) {
    return output * 3 / 4;
}

static inline int net_stage(int counters) {
    return min_int(counters > 6 ? (counters - 6) / 4 : 0, NET_STAGES - 1);
}

/* A side's share of the hidden layer. */
typedef struct {
    hawalis_side side;
    uint16_t sums[NET_UNITS];
    side_outline outline;
} net_side;

enum { NET_MEMO_BITS = 11 };

/* One thread's evaluator. A search pairs the same few sides over and over, so it remembers them. */
typedef struct {
    const hawalis_net *net;
    const hawalis_rules *rules;
    net_side memo[2][1 << NET_MEMO_BITS]; /* by role */
} net_evaluator;

/* It keeps both pointers. */
void net_evaluator_init(net_evaluator *evaluator, const hawalis_net *net,
                        const hawalis_rules *rules);

/* Both sides must have counters. */
void net_evaluate(net_evaluator *evaluator, const hawalis_board *board, int outputs[NET_OUTPUTS]);
/* Just that output, for less work. */
int net_odds(net_evaluator *evaluator, const hawalis_board *board);

#endif
