/* The solver's search for the boards that fit a vector. */
#include "games/kalah/solve/null_window.h"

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
    enum { SIZE_WORTH_A_LOOK = 14, DEEPEST_LOOK = 12 };
    if (size < SIZE_WORTH_A_LOOK) {
        return kalah_net_gain(net, after, move.seeds_left);
    }
    const int depth = min_int(1 + (size - SIZE_WORTH_A_LOOK) * 2 / 3, DEEPEST_LOOK);
    return kalah_net_look(net, after, depth + move.again, nodes);
}

/* By how much the move seems to succeed, where a shortfall counts twice; and a premium for what
 * makes its proof short: seeds that leave play, or the mover's row. Avalanches are too chaotic for
 * the net to pay. */
static inline move_rating rate_move(const shared_search *context, const kalah_board *after,
                                    move_sketch move, int size, search_stack *self) {
    enum { A_SEED_STORED = 104, A_SEED_OF_THE_OTHERS = 12, A_PIT = 20, AGAIN = 32 };
    enum { LIKELY_SURPLUS = KALAH_NET_SEED, SURE_SHORTFALL = 4 * KALAH_NET_SEED };
    if (rules_of(context)->avalanche) {
        return plain_rating(move);
    }
    const int gain = gain_after(&context->net, after, move, size, &self->nodes);
    const int slack =
        (move.again ? gain : -gain) + KALAH_NET_SEED * (move.stored - move.gain_to_beat);
    const int premium = AGAIN * move.again + A_SEED_STORED * move.stored + A_PIT * move.pit +
                        A_SEED_OF_THE_OTHERS * kalah_row_seeds(after, move.again);
    return (move_rating){slack + min_int(slack, 0) + premium, slack <= LIKELY_SURPLUS,
                         (move.again ? -slack : slack) >= SURE_SHORTFALL};
}

#include "games/kalah/solve/null_window_template.h"

#define null_window_vector_kernel run
DISPATCH(uint64_t, null_window_vector,
         (shared_search * context, search_stack *stacks, int count, int nodes),
         (context, stacks, count, nodes))
