/* The net that orders the solver's moves. It estimates the mover's *gain*: his share of the seeds
 * in play, less the other's. No result rests on it.
 *
 * It has one hidden layer of rectified units, in integers. Each lane of a vector board chooses one
 * row of weights by its count, and the stores' lanes hold each side's largest capture instead.
 * `duru fit kalah` makes the weights. */
#ifndef GAMES_KALAH_NET_NET_H
#define GAMES_KALAH_NET_NET_H

#include "games/kalah/rules/sowing.h"

#include <stddef.h>

enum {
    KALAH_NET_VERSION = 1,
    KALAH_NET_PITS =
        6, /* it is fitted to this board, and serves others by distance from the store */
    KALAH_NET_LANES = 16,
    KALAH_NET_COUNTS = 24, /* the last stands for all that are larger */
    KALAH_NET_UNITS = 32,
    KALAH_NET_STAGES = 8, /* each stage of the game has its own output layer */
    KALAH_NET_ONE = 256,  /* 1.0 in a hidden unit or an output weight */
    KALAH_NET_SEED = 64,  /* one seed in an estimate */
};

enum { KALAH_NET_PARTS = KALAH_NET_UNITS / 8 };

/* A number for each hidden unit. */
typedef union {
    int16_t unit[KALAH_NET_UNITS];
    shorts8 part[KALAH_NET_PARTS];
} kalah_net_layer;

typedef struct {
    kalah_net_layer input[KALAH_NET_LANES][KALAH_NET_COUNTS];
    kalah_net_layer output[KALAH_NET_STAGES];
} kalah_weights;

#define KALAH_NET_MAGIC "duru-kalah-net"

/* Byte for byte data/kalah.net, which is little-endian like every target. */
typedef struct {
    char magic[60];
    uint32_t version;
    kalah_weights weights[2]; /* for capture=occupied and capture=empty */
} kalah_net_file;

/* The weights, laid out for one set of rules. */
typedef struct {
    _Alignas(64) kalah_weights weights;
    /* By count and pit: 0xff in the lane of the pit opposite its last seed's, if that may capture.
     */
    uint64_t aim[KALAH_NET_COUNTS][8];
    int spare_bits; /* in a half of the board, past its last pit */
    kalah_rules rules;
} kalah_net;

/* The rules' pits must fit a vector. */
void kalah_net_init(kalah_net *net, const game_spec *spec, const kalah_weights *weights);
/* The weights that the library was built with. */
const kalah_weights *kalah_net_built_in(const game_spec *spec);

static inline int kalah_net_stage(int seeds) {
    return seeds < 8 * KALAH_NET_STAGES ? seeds / 8 : KALAH_NET_STAGES - 1;
}

/* The counts that choose the rows of weights. */
static inline kalah_board kalah_net_features(const kalah_net *net, const kalah_board *board) {
    typedef uint64_t halves __attribute__((vector_size(16)));
    const bytes16 most = (bytes16){0} + (KALAH_NET_COUNTS - 2);
    const kalah_board pits = {least_bytes(kalah_without_stores(board).lanes, most)};
    const kalah_board empty = {(bytes16)(pits.lanes == 0)};
    halves aim = {0};
    for (int row = 0; row < 2; row++) {
        uint64_t targets = 0;
        for (int pit = 0; pit < KALAH_VECTOR_PITS; pit++) {
            targets |= net->aim[pits.row[row][pit]][pit];
        }
        aim[1 - row] = targets & __builtin_bswap64(empty.half[row] << net->spare_bits);
    }
    bytes16 prey = (pits.lanes + 1) & (bytes16)aim;
    prey = most_bytes(prey, (bytes16)((halves)prey << 8));
    prey = most_bytes(prey, (bytes16)((halves)prey << 16));
    prey = most_bytes(prey, (bytes16)((halves)prey << 32));
    return (kalah_board){pits.lanes | (bytes16)((halves)prey >> 56 << 56)};
}

/* In KALAH_NET_SEED, for an unfinished game with so many seeds in play. */
static inline int kalah_net_gain(const kalah_net *net, const kalah_board *board, int seeds) {
    const kalah_board features = kalah_net_features(net, board);
    shorts8 sums[KALAH_NET_PARTS] = {0};
#pragma GCC unroll 16
    for (int lane = 0; lane < KALAH_NET_LANES; lane++) {
        const kalah_net_layer *row = &net->weights.input[lane][features.row[lane / 8][lane % 8]];
        for (int part = 0; part < KALAH_NET_PARTS; part++) {
            sums[part] += row->part[part];
        }
    }
    const kalah_net_layer *output = &net->weights.output[kalah_net_stage(seeds)];
    ints4 total = {0};
    for (int part = 0; part < KALAH_NET_PARTS; part++) {
        total += multiply_pairs(sums[part] & (sums[part] > 0), output->part[part]);
    }
    return (total[0] + total[1] + total[2] + total[3]) /
           (KALAH_NET_ONE * KALAH_NET_ONE / KALAH_NET_SEED);
}

/* The same by a search of so many half plies, with the net at its leaves. A move that earns another
 * is half a ply. The game may be finished. It adds the positions that it opens to `*nodes`. */
int kalah_net_look(const kalah_net *net, const kalah_board *board, int depth, uint64_t *nodes);

#endif
