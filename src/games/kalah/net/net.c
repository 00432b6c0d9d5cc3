#include "games/kalah/net/net.h"

#include "base/bits.h"
#include "base/minmax.h"

#include <string.h>

enum { INFINITE = 1 << 20 };

extern const unsigned char data_kalah_net[];
extern const size_t data_kalah_net_size;

const net_kind kalah_net_kind = {.shape = &kalah_net_shape,
                                 NET_SOURCES(data_kalah_net, kalah_teacher),
                                 .orders_moves_only = true};

/* A pit takes the weights of the fitted pit as far from the store, or else of the farthest. Those
 * past the last are always empty, and stand in for the fitted pits that this board lacks. */
static int fitted_lane(int pits, int lane) {
    if (lane >= pits) {
        return lane < KALAH_NET_PITS ? lane - pits : lane;
    }
    return lane + KALAH_NET_PITS > pits ? lane + KALAH_NET_PITS - pits : 0;
}

int kalah_net_first_feature(int pits, int lane) {
    return (lane / 8 * 8 + fitted_lane(pits, lane % 8)) * KALAH_NET_COUNTS;
}

void kalah_net_init(kalah_net *net, const game_spec *spec, const net_weights *weights) {
    const int pits = spec->pits;
    kalah_rules_init(&net->rules, spec);
    net->spare_bits = 8 * (8 - pits);
    memcpy(net, weights, net_bytes(&kalah_net_shape));
    for (int lane = 0; lane < KALAH_NET_LANES; lane++) {
        memcpy(net->input[lane],
               net_input_row(&kalah_net_shape, weights, kalah_net_first_feature(pits, lane)),
               sizeof net->input[lane]);
        net->to_store[lane] = (int8_t)(lane % 8 < pits ? pits - lane % 8 : INT8_MAX);
    }
    memset(net->aim, 0, sizeof net->aim);
    for (int pit = 0; pit < pits; pit++) {
        for (int count = 1; count <= 2 * pits; count++) {
            const int last = kalah_landing(&net->rules, pit, count);
            net->aim[count][pit] = last < pits ? (uint64_t)0xff << 8 * (pits - 1 - last) : 0;
        }
    }
}

static inline int lead_at_sight(const kalah_net *net, const kalah_board *board) {
    if (kalah_over(&net->rules, board)) {
        return KALAH_NET_SEED * kalah_final_lead(&net->rules, board);
    }
    const int seeds = sum_bytes(kalah_without_stores(board).lanes);
    return KALAH_NET_SEED * kalah_lead(board) + kalah_net_gain(net, board, seeds);
}

typedef struct {
    kalah_board after;
    int score;
    bool again;
} glance;

/* Returns how many moves there are. */
static inline int glance_at_moves(const kalah_net *net, const kalah_board *board,
                                  glance moves[KALAH_VECTOR_PITS]) {
    int count = 0;
    for (uint32_t pits = kalah_moves(board); pits; count++) {
        glance *next = &moves[count];
        next->again = kalah_play(&net->rules, board, pop_bit(&pits), &next->after).again;
        const int lead = lead_at_sight(net, &next->after);
        next->score = next->again ? lead : -lead;
    }
    return count;
}

static inline glance take_best(glance *moves, int count) {
    int best = 0;
    for (int i = 1; i < count; i++) {
        best = moves[i].score > moves[best].score ? i : best;
    }
    const glance taken = moves[best];
    moves[best] = moves[count - 1];
    return taken;
}

int kalah_net_search(const kalah_net *net, const kalah_board *board, int depth, int alpha, int beta,
                     uint64_t *nodes);

/* The final lead. A move that looks far outside the window is taken at its looks. */
KERNEL int kalah_net_search_kernel(const kalah_net *net, const kalah_board *board, int depth,
                                   int alpha, int beta, uint64_t *nodes) {
    if (depth <= 0 || kalah_over(&net->rules, board)) {
        return lead_at_sight(net, board);
    }
    ++*nodes;
    glance moves[KALAH_VECTOR_PITS];
    int best = -INFINITE;
    for (int count = glance_at_moves(net, board, moves); count > 0 && best < beta; count--) {
        const glance move = take_best(moves, count);
        const int left = depth - (move.again ? 1 : 2);
        const int doubt = KALAH_NET_SEED * (4 + left);
        int score = move.score;
        if (left > 0 && score > alpha - doubt && score < beta + doubt) {
            score = move.again ? kalah_net_search(net, &move.after, left, alpha, beta, nodes)
                               : -kalah_net_search(net, &move.after, left, -beta, -alpha, nodes);
        }
        best = max_int(score, best);
        alpha = max_int(score, alpha);
    }
    return best;
}

DISPATCH(int, kalah_net_search,
         (const kalah_net *net, const kalah_board *board, int depth, int alpha, int beta,
          uint64_t *nodes),
         (net, board, depth, alpha, beta, nodes))

int kalah_net_look(const kalah_net *net, const kalah_board *board, int depth, uint64_t *nodes) {
    const kalah_board pits = kalah_without_stores(board);
    return kalah_net_search(net, &pits, depth, -INFINITE, INFINITE, nodes);
}
