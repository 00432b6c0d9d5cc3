/* The solver's search for the boards that fit a vector. */
#include "games/kalah/solve/null_window.h"

#include "base/bits.h"

#define KALAH(name) kalah_##name

enum { MOST_MOVES = KALAH_VECTOR_PITS };

static inline const kalah_rules *rules_of(const shared_search *context) {
    return &context->net.rules;
}

static inline kalah_board board_from(const kalah_wide_board *wide) {
    return kalah_narrow(wide);
}

/* The net's estimate of the next mover's gain. Where much work hangs on it, it looks ahead. */
static inline int gain_after(const kalah_net *net, const kalah_board *after, move_sketch move,
                             int size, uint64_t *nodes) {
    enum { SIZE_WORTH_A_LOOK = 16, DEEPEST_LOOK = 12 };
    if (size < SIZE_WORTH_A_LOOK) {
        return kalah_net_gain(net, after, move.seeds_left);
    }
    const int depth = min_int(1 + (size - SIZE_WORTH_A_LOOK) * 2 / 3, DEEPEST_LOOK);
    return kalah_net_look(net, after, depth + move.again, nodes);
}

/* What each trait of the board after a move is worth toward a short proof, in KALAH_NET_SEED. */
typedef struct {
    int his_seeds, his_moves, his_extra_turns, his_capture;
    int my_moves, my_extra_turns, my_capture, my_long_moves;
} trait_weights;

static inline int pits_of(uint32_t lanes, int row) {
    return count_bits(lanes >> 8 * row & 0x7f);
}

/* A proof is short where seeds leave play soon, and the opponent has few moves to be refuted. The
 * weights were tuned by SPSA, for the fewest nodes on random positions with six pits. */
static inline int premium_of(const kalah_net *net, const kalah_board *after, move_sketch move) {
    enum { A_SEED_STORED = 217, A_PIT = 30, AGAIN = 145 };
    static const trait_weights by_again[2] = {{15, -175, -55, 40, -33, 137, 89, -120},
                                              {34, 26, -82, 68, -124, 146, -5, -38}};
    const trait_weights *weight = &by_again[move.again];
    const int me = !move.again;
    const int him = move.again;
    const kalah_board features = kalah_net_features(net, after);
    const flags16 seeds = (flags16)features.lanes;
    const uint32_t moves = flags_to_bits(seeds > 0);
    const uint32_t extra_turns = flags_to_bits(seeds == net->to_store);
    const uint32_t long_moves = flags_to_bits(seeds > net->to_store);
    return AGAIN * move.again + A_SEED_STORED * move.stored + A_PIT * move.pit +
           weight->his_seeds * kalah_row_seeds(after, him) +
           weight->his_moves * pits_of(moves, him) +
           weight->his_extra_turns * pits_of(extra_turns, him) +
           weight->his_capture * kalah_store(&features, him) +
           weight->my_moves * pits_of(moves, me) +
           weight->my_extra_turns * pits_of(extra_turns, me) +
           weight->my_capture * kalah_store(&features, me) +
           weight->my_long_moves * pits_of(long_moves, me);
}

/* By how much the move seems to succeed, where a shortfall counts three times, and its premium.
 * Avalanches are too chaotic for the net to pay. */
static inline move_rating rate_move(const shared_search *context, const kalah_board *after,
                                    move_sketch move, int size, search_stack *self) {
    enum { LIKELY_SURPLUS = KALAH_NET_SEED, SURE_SHORTFALL = 4 * KALAH_NET_SEED };
    if (rules_of(context)->avalanche) {
        return plain_rating(move);
    }
    const int premium = premium_of(&context->net, after, move);
    const int gain = gain_after(&context->net, after, move, size, &self->nodes);
    const int head_start = KALAH_NET_SEED * (move.stored - move.gain_to_beat);
    const int slack = either(move.again, gain, -gain) + head_start;
    return (move_rating){slack + 2 * min_int(slack, 0) + premium, slack <= LIKELY_SURPLUS,
                         either(move.again, -slack, slack) >= SURE_SHORTFALL};
}

#include "games/kalah/solve/null_window_template.h"

#define null_window_vector_kernel run
DISPATCH(uint64_t, null_window_vector,
         (shared_search * context, search_stack *stacks, int count, int nodes),
         (context, stacks, count, nodes))
