/* Part of tree_template.h: the order in which moves are tried, and how deeply. */
#ifndef ENGINE_SEARCH_TREE_ORDERING_H
#define ENGINE_SEARCH_TREE_ORDERING_H

#include "base/bits.h"
#include "engine/search/tree_hashing.h"

enum {
    RANK_SUGGESTED = 1 << 30,
    RANK_PRIORITY = 1 << 21,
    RANK_CUTOFFS = 1 << 8,
    MAX_CUTOFFS = 8191
};

static inline void list_moves(tree *walk, frame *node, int suggestion) {
    const int *cutoffs = walk->cutoffs[node->ply % 2];
    int count = 0;
    for (uint32_t moves = legal_moves(walk->root, node->position); moves;) {
        int move = pop_bit(&moves);
        step *next = &node->steps[move];
        take_step(walk->root, node->position, move, next);
        node->queue[count++] = (move == suggestion ? RANK_SUGGESTED : 0) +
                               next->priority * RANK_PRIORITY + cutoffs[move] * RANK_CUTOFFS + move;
        if (node->depth > LEAST_HASHED_DEPTH) {
            hash_key key;
            __builtin_prefetch(find_bucket(walk, &next->after, node->ply + 1, &key));
        }
    }
    node->waiting = count;
}

/* Moves each tried move's record a little towards how it did this time. Ordering by it saves a
 * sixth of Kalah's nodes. */
static inline void note_result(tree *walk, const frame *node, bool cutoff) {
    int *record = &walk->cutoffs[node->ply % 2][node->move];
    *record += ((cutoff ? MAX_CUTOFFS : 0) - *record) / 32;
}

/* Late moves are seldom best, and a first look at them can be shallower. In Kalah a depth then
 * takes about a quarter of the nodes. */
static inline int reduction(const frame *node) {
    enum { LEAST_DEPTH = 3, SPARED_MOVES = 2, LATE_MOVE = 4, DEEP = 6 };
    if (!REDUCES_LATE_MOVES || node->depth < LEAST_DEPTH || node->tried <= SPARED_MOVES ||
        node->steps[node->move].again) {
        return 0;
    }
    return node->tried > LATE_MOVE && node->depth >= DEEP ? 2 : 1;
}

/* Most nodes need only their first move, so the rest are not sorted. */
static inline void pick_move(frame *node) {
    if (node->waiting == 0) {
        node->attempt = TRY_NONE;
        return;
    }
    int highest = node->queue[--node->waiting];
    for (int i = 0; i < node->waiting; i++) {
        int rank = node->queue[i];
        node->queue[i] = rank < highest ? rank : highest;
        highest = rank < highest ? highest : rank;
    }
    node->move = highest % RANK_CUTOFFS;
    node->tried++;
    if (reduction(node)) {
        node->attempt = TRY_REDUCED;
    } else {
        node->attempt = node->tried == 1 || node->depth == 1 ? TRY_EXACT : TRY_SCOUT;
    }
}

#endif
