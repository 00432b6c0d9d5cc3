/* The solver's search for any board. */
#include "games/kalah/solve/null_window.h"

#define KALAH(name) kalah_wide_##name

enum { MOST_MOVES = KALAH_MAX_PITS };

static inline const kalah_wide_rules *rules_of(const shared_search *context) {
    return &context->wide_rules;
}

static inline kalah_wide_board board_from(const kalah_wide_board *wide) {
    return *wide;
}

static inline move_rating rate_move(const shared_search *context, const kalah_wide_board *after,
                                    move_sketch move, int size, const search_stack *self) {
    (void)context, (void)after, (void)size, (void)self;
    return plain_rating(move);
}

#include "games/kalah/solve/null_window_template.h"

uint64_t null_window_wide(shared_search *context, search_stack *stacks, int count, int nodes) {
    return run(context, stacks, count, nodes);
}
