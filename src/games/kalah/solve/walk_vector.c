/* The solver's search for the boards that fit a vector. */
#include "games/kalah/solve/walk.h"

#define KALAH(name) kalah_##name

enum { MOST_MOVES = KALAH_VECTOR_PITS };

static inline const kalah_rules *rules_of(const walk_context *context) {
    return &context->net.rules;
}

static inline kalah_board board_from(const kalah_wide_board *wide) {
    return kalah_narrow(wide);
}

/* The move's worth by the net, and a premium for what makes its proof short: seeds that leave play,
 * or the mover's row. Where much work hangs on the order, it looks ahead. */
static inline int promise(const walk_context *context, const kalah_board *after, move_sketch move,
                          int size, walker *self) {
    enum {
        A_SEED_STORED = KALAH_NET_SEED + 104,
        A_SEED_OF_THE_OTHERS = 12,
        A_PIT = 20,
        AGAIN = 32
    };
    enum { SIZE_WORTH_A_LOOK = 14, DEEPEST_LOOK = 12 };
    int gain = 0;
    if (size < SIZE_WORTH_A_LOOK) {
        gain = kalah_net_gain(&context->net, after, move.seeds_left);
    } else {
        const int depth = 1 + (size - SIZE_WORTH_A_LOOK) * 2 / 3;
        gain = kalah_net_look(&context->net, after,
                              (depth < DEEPEST_LOOK ? depth : DEEPEST_LOOK) + move.again,
                              &self->nodes);
    }
    return (move.again ? AGAIN + gain : -gain) + A_SEED_STORED * move.stored + A_PIT * move.pit +
           A_SEED_OF_THE_OTHERS * kalah_row_seeds(after, move.again);
}

#include "games/kalah/solve/walk_template.h"

#define walk_vector_kernel run
DISPATCH(uint64_t, walk_vector, (walk_context * context, walker *walkers, int count, int nodes),
         (context, walkers, count, nodes))
