/* The net that orders the solver's moves. It estimates the mover's *gain*: his share of the seeds
 * in play, less the other's. No result rests on it.
 *
 * Each lane of a vector board chooses one row of weights by its count, and the stores' lanes hold
 * each side's largest capture instead. */
#ifndef GAMES_KALAH_NET_NET_H
#define GAMES_KALAH_NET_NET_H

#include "engine/net/net.h"
#include "games/kalah/rules/sowing.h"

enum {
    KALAH_NET_PITS = 6, /* other boards share these pits' weights, by distance from the store */
    KALAH_NET_LANES = 16,
    KALAH_NET_COUNTS = 24, /* the last stands for all that are larger */
    KALAH_NET_UNITS = 32,
    KALAH_NET_STAGES = 8,
    KALAH_NET_SEED = 64, /* one seed in an estimate */
};

static const net_shape kalah_net_shape = {.features = KALAH_NET_LANES * KALAH_NET_COUNTS,
                                          .most_active = KALAH_NET_LANES,
                                          .units = KALAH_NET_UNITS,
                                          .stages = KALAH_NET_STAGES,
                                          .outputs = 1,
                                          .unit_one = 256,
                                          .weight_one = 256,
                                          .output_one = KALAH_NET_SEED};

extern const net_kind kalah_net_kind;
extern const struct net_teacher kalah_teacher;

/* The weights, laid out for one set of rules. It begins as a net_weights does. */
typedef struct {
    _Alignas(64) uint16_t input[KALAH_NET_LANES][KALAH_NET_COUNTS][KALAH_NET_UNITS];
    int16_t output[KALAH_NET_STAGES][KALAH_NET_UNITS];
    net_terms terms[KALAH_NET_STAGES];
    /* By count and pit: 0xff in the lane of the pit opposite its last seed's, if that may capture.
     */
    uint64_t aim[KALAH_NET_COUNTS][8];
    /* By lane: the seeds that end in its row's store. Past the last pit, more than any has. */
    flags16 to_store;
    int spare_bits; /* in a half of the board, past its last pit */
    kalah_rules rules;
} kalah_net;

/* The rules' pits must fit a vector. */
void kalah_net_init(kalah_net *net, const game_spec *spec, const net_weights *weights);
/* The first of the features whose weights a lane takes. */
int kalah_net_first_feature(int pits, int lane);

static inline int kalah_net_stage(int seeds) {
    return seeds < 8 * KALAH_NET_STAGES ? seeds / 8 : KALAH_NET_STAGES - 1;
}

/* The counts that choose the rows of weights. */
static inline kalah_board kalah_net_features(const kalah_net *net, const kalah_board *board) {
    const bytes16 most = (bytes16){0} + (KALAH_NET_COUNTS - 2);
    const kalah_board pits = {least_bytes(kalah_without_stores(board).lanes, most)};
    const kalah_board empty = {(bytes16)(pits.lanes == 0)};
    kalah_halves aim = {0};
    for (int row = 0; row < 2; row++) {
        uint64_t targets = 0;
        for (int pit = 0; pit < KALAH_VECTOR_PITS; pit++) {
            targets |= net->aim[pits.row[row][pit]][pit];
        }
        aim[1 - row] = targets & __builtin_bswap64(empty.half[row] << net->spare_bits);
    }
    bytes16 prey = (pits.lanes + 1) & (bytes16)aim;
    prey = most_bytes(prey, (bytes16)((kalah_halves)prey << 8));
    prey = most_bytes(prey, (bytes16)((kalah_halves)prey << 16));
    prey = most_bytes(prey, (bytes16)((kalah_halves)prey << 32));
    return (kalah_board){pits.lanes | (bytes16)((kalah_halves)prey >> 56 << 56)};
}

/* In KALAH_NET_SEED, for an unfinished game with so many seeds in play. */
static inline int kalah_net_gain(const kalah_net *net, const kalah_board *board, int seeds) {
    const kalah_board features = kalah_net_features(net, board);
    _Static_assert(KALAH_NET_UNITS == 2 * NET_PART_WORDS, "a row is two vectors");
    net_part sums[2] = {0};
#pragma GCC unroll 4 /* any further, and the rows' addresses no longer fit the registers */
    for (size_t lane = 0; lane < KALAH_NET_LANES; lane++) {
        const net_part *row = (const net_part *)net->input[lane][features.lanes[lane]];
        sums[0] += row[0];
        sums[1] += row[1];
    }
    return net_output(&kalah_net_shape, (const net_weights *)net, (const uint16_t *)sums,
                      kalah_net_stage(seeds), 0);
}

/* The same by a search of so many half plies, with the net at its leaves. A move that earns another
 * is half a ply. The game may be finished. It adds the positions that it opens to `*nodes`. */
int kalah_net_look(const kalah_net *net, const kalah_board *board, int depth, uint64_t *nodes);

#endif
