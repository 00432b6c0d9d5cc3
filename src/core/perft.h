/* Counting move sequences. The first few plies are walked through the ruleset and shared among the
 * threads; below them a game may have a loop of its own. */
#ifndef CORE_PERFT_H
#define CORE_PERFT_H

#include "core/ruleset.h"

typedef struct {
    /* `depth` is at least 1. If this is NULL, the ruleset is walked all the way down. */
    uint64_t (*count)(const void *rules, const game_position *position, int depth);
    const void *rules;
    int shared_plies; /* enough for some thousands of tasks */
} perft_loop;

uint64_t perft_count(const duru_game *game, int depth, int threads, perft_loop loop);

/* Faces that lead to one position are counted at once, which lets a count outgrow the work done.
 * It then sticks at UINT64_MAX. */
static inline uint64_t perft_add(uint64_t nodes, uint64_t more, uint64_t times) {
    bool too_many =
        __builtin_mul_overflow(more, times, &more) || __builtin_add_overflow(nodes, more, &nodes);
    return too_many ? UINT64_MAX : nodes;
}

#endif
