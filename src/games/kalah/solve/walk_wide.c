/* The solver's search for any board. */
#include "games/kalah/solve/walk.h"

#define KALAH(name) kalah_wide_##name

enum { MOST_MOVES = KALAH_MAX_PITS };

static inline const kalah_wide_rules *rules_of(const walk_context *context) {
    return &context->wide_rules;
}

static inline kalah_wide_board board_from(const kalah_wide_board *wide) {
    return *wide;
}

/* First the moves that earn another, nearest the store first, and then those that store most. */
static inline int promise(const walk_context *context, const kalah_wide_board *after,
                          move_sketch move, int size, const walker *self) {
    (void)context;
    (void)after;
    (void)size;
    (void)self;
    return (move.again ? KALAH_MAX_SEEDS : move.stored) * KALAH_MAX_PITS + move.pit;
}

#include "games/kalah/solve/walk_template.h"

uint64_t walk_wide(walk_context *context, walker *walkers, int count, int nodes) {
    return run(context, walkers, count, nodes);
}
