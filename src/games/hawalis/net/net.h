/* The Hawalis net: who is likely to win, and how much work it would be to prove it.
 *
 * One hidden layer of rectified units, in integers, so that every machine gets the same answers.
 * `duru fit hawalis` makes the weights. */
#ifndef GAMES_HAWALIS_NET_NET_H
#define GAMES_HAWALIS_NET_NET_H

#include "games/hawalis/net/features.h"

#include <stddef.h>

enum {
    NET_VERSION = 1,
    NET_UNITS = 64,
    NET_STAGES = 10,      /* each stage of the game has its own output layer */
    NET_UNIT_ONE = 128,   /* 1.0 in a hidden unit */
    NET_WEIGHT_ONE = 256, /* 1.0 in an output weight */
    NET_ONE = 1024,       /* 1.0 in an output */
};

/* All three are logarithms to base 2, for the side to move. */
typedef enum {
    NET_ODDS,      /* the odds on a win */
    NET_WIN_WORK,  /* the nodes that a proof would take, if it is a win */
    NET_LOSS_WORK, /* the same, if it is a loss */
    NET_OUTPUTS,
} net_output;

enum { NET_PARTS = NET_UNITS / 8 };

/* A number for each hidden unit. */
typedef union {
    int16_t unit[NET_UNITS];
    shorts8 part[NET_PARTS];
} net_layer;

#define NET_MAGIC "duru-net"

/* Byte for byte the file data/hawalis.net, which is little-endian like every target. */
typedef struct {
    char magic[8];
    uint32_t version;
    uint32_t unused;
    net_layer input[NET_FEATURES];
    net_layer output[NET_STAGES][NET_OUTPUTS];
    int32_t bias[NET_STAGES][NET_OUTPUTS]; /* in units of NET_ONE */
} hawalis_net;

/* The net that the library was built with. */
const hawalis_net *net_built_in(void);

static inline int net_stage(int counters) {
    return min_int(counters > 6 ? (counters - 6) / 4 : 0, NET_STAGES - 1);
}

/* A side's share of the hidden layer. */
typedef struct {
    hawalis_side side;
    net_layer units;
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
