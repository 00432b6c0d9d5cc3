/* Part of tree_template.h: what a node takes from the transposition table, and leaves in it. */
#ifndef ENGINE_SEARCH_TREE_HASHING_H
#define ENGINE_SEARCH_TREE_HASHING_H

#include "engine/search/tree_frames.h"

#include <stdlib.h>

/* A win is counted in plies from the root on the path, and from its own node in the table. */
static inline int put_off_by(int score, int plies) {
    if (abs(score) < SCORE_DECISIVE) {
        return score;
    }
    return score > 0 ? score - plies : score + plies;
}

static inline hash_bucket *find_bucket(const tree *walk, const node_position *position, int ply,
                                       hash_key *key) {
    return make_key(walk->root, position, key)
               ? hash_bucket_of(walk->table, *key, key_variant(walk->root, ply))
               : NULL;
}

/* True if the table answers for the node. Otherwise it may still suggest a move. */
static inline bool recall(const tree *walk, frame *node, verdict *answer, int *suggestion) {
    hash_entry entry;
    node->bucket = node->depth >= LEAST_HASHED_DEPTH
                       ? find_bucket(walk, node->position, node->ply, &node->key)
                       : NULL;
    if (!node->bucket || !hash_find(node->bucket, node->key, &entry)) {
        return false;
    }
    *suggestion = entry.move;
    *answer = (verdict){put_off_by(entry.score, node->ply), entry.depth == HASH_CERTAIN};
    return entry.depth >= node->depth &&
           (entry.bound == BOUND_EXACT ||
            (entry.bound == BOUND_LOWER ? answer->score >= node->beta
                                        : answer->score <= node->first_alpha));
}

/* Gives the verdict on a node whose moves are done with, and stores it. */
static inline verdict conclude(const tree *walk, const frame *node) {
    verdict answer = node->best;
    bool at_least = answer.score > node->first_alpha;
    bool at_most = answer.score < node->beta;
    /* No move is ever skipped, only searched less deeply, so a forced result is a true one. It is
     * stored as exact, though a faster way may exist, so that no later search talks it away. */
    if (answer.score > 0 ? at_least && answer.score >= SCORE_DECISIVE
                         : at_most && answer.score <= -SCORE_DECISIVE) {
        answer.certain = at_least = at_most = true;
    }
    if (node->bucket) {
        hash_entry entry = {.score = put_off_by(answer.score, -node->ply),
                            .depth = answer.certain ? HASH_CERTAIN : node->depth,
                            .move = node->best_move,
                            .bound = (at_least ? BOUND_LOWER : 0) | (at_most ? BOUND_UPPER : 0)};
        hash_store(walk->table, node->bucket, node->key, entry);
    }
    return answer;
}

#endif
