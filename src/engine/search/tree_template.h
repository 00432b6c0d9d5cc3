/* Principal variation search, written once and compiled for each game that includes it.
 *
 * The includer first defines SCORE_UNIT (the score of one seed or logit), REDUCES_LATE_MOVES, the
 * types `node_position` (a position as its mover sees it) and `evaluator` (what one thread keeps
 * for its estimates), and `struct tree_root`, with at least
 * `position`, `banked` (the mover's score so far) and `flaws`. Afterwards it defines the functions
 * that tree_frames.h declares.
 *
 * The path is an array of frames and not the call stack, so that the search can wait at any node
 * and go on as if it had not. A score counts only what is still to be gained from its node. */
#ifndef ENGINE_SEARCH_TREE_TEMPLATE_H
#define ENGINE_SEARCH_TREE_TEMPLATE_H

#include "base/bits.h"
#include "engine/search/tree_frames.h"
#include "engine/search/tree_hashing.h"
#include "engine/search/tree_ordering.h"

#include <stdlib.h>
#include <string.h>

/* --- Down and up the path --- */

static inline void reset_frame(frame *node, int depth, int alpha, int beta) {
    node->depth = depth;
    node->alpha = node->first_alpha = alpha;
    node->beta = beta;
    node->best = (verdict){-SCORE_INFINITE, true};
    node->tried = 0;
}

static inline int noisy_estimate(tree *walk, const node_position *position) {
    const tree_root *root = walk->root;
    hash_key key;
    int score = estimate(walk, position);
    if (root->flaws.noise && make_key(root, position, &key)) {
        score += search_noise(&root->flaws, hash_of(key), SCORE_UNIT);
    }
    return score;
}

/* Visits the node after the move in hand. False if that gives its verdict at once; true if the next
 * frame has been set up to search it. */
static inline bool descend(tree *walk, frame *node, verdict *answer) {
    const step *next = &node->steps[node->move];
    if (next->over) {
        *answer = (verdict){0, true};
        return false;
    }
    /* A move that earns another costs no depth: a turn is judged when it is complete. */
    int depth = node->depth - !next->again - (node->attempt == TRY_REDUCED ? reduction(node) : 0);
    if (depth == 0 || node->ply == MAX_FRAMES - 1) {
        *answer = (verdict){noisy_estimate(walk, &next->after), false};
        return false;
    }
    int low = node->alpha - next->gain;
    int high = node->attempt == TRY_EXACT ? node->beta - next->gain : low + 1;
    frame *child = node + 1;
    reset_frame(child, depth, next->again ? low : -high, next->again ? high : -low);
    child->position = &next->after;
    child->calm = next->priority ? 0 : node->calm + 1;
    int suggestion = NO_MOVE;
    if (settled_at_sight(walk->root, child, answer) || recall(walk, child, answer, &suggestion)) {
        return false;
    }
    list_moves(walk, child, suggestion);
    pick_move(child);
    return true;
}

/* Takes the verdict on the node after the move in hand, and decides what to try next. */
static inline void absorb(tree *walk, frame *node, verdict child) {
    const step *next = &node->steps[node->move];
    int score = put_off_by(next->gain, node->ply + 1) + (next->again ? child.score : -child.score);
    if (score > node->alpha && node->attempt != TRY_EXACT) {
        if (node->attempt == TRY_REDUCED && !child.certain) {
            node->attempt = TRY_SCOUT;
            return;
        }
        if (score < node->beta) {
            node->attempt = TRY_EXACT;
            return;
        }
    }
    note_result(walk, node, score >= node->beta);
    node->best.certain &= child.certain;
    if (score > node->best.score) {
        node->best.score = score;
        node->best_move = node->move;
        node->alpha = score > node->alpha ? score : node->alpha;
    }
    if (score >= node->beta) {
        node->best.certain = child.certain;
        node->attempt = TRY_NONE;
    } else {
        pick_move(node);
    }
}

/* --- The functions of a tree_kind --- */

static tree *new_tree(const tree_root *root, const transposition_table *shared) {
    tree *walk = malloc(sizeof *walk);
    if (walk) {
        walk->root = root;
        walk->table = shared;
        start_evaluator(walk);
        memset(walk->cutoffs, 0, sizeof walk->cutoffs);
        for (int ply = 0; ply < MAX_FRAMES; ply++) {
            walk->frames[ply].ply = ply;
        }
    }
    return walk;
}

/* The first frame is the root, with just the one move. */
static void ask(tree *walk, tree_question question) {
    const tree_root *root = walk->root;
    frame *node = walk->top = walk->frames;
    reset_frame(node, question.depth, question.alpha - root->banked, question.beta - root->banked);
    node->position = &root->position;
    node->calm = 0;
    node->bucket = NULL;
    node->waiting = 1;
    node->queue[0] = question.move;
    take_step(root, node->position, question.move, &node->steps[question.move]);
    pick_move(node);
}

static bool advance(tree *walk, int *allowance, verdict *answer) {
    frame *node = walk->top;
    int left = *allowance;
    for (;;) {
        verdict child;
        if (node->attempt == TRY_NONE) {
            child = conclude(walk, node);
            if (node == walk->frames) {
                *answer = (verdict){child.score + walk->root->banked, child.certain};
                *allowance = left;
                return true;
            }
            node--;
        } else if (left == 0) {
            walk->top = node;
            *allowance = 0;
            return false;
        } else {
            left--;
            if (descend(walk, node, &child)) {
                node++;
                continue;
            }
        }
        absorb(walk, node, child);
    }
}

/* The best move that the table knows for a position, or a forced one, or NO_MOVE. */
static int remembered_move(const tree *walk, const node_position *position, int ply) {
    uint32_t moves = legal_moves(walk->root, position);
    if (count_bits(moves) == 1) {
        return lowest_bit(moves);
    }
    hash_key key;
    hash_entry entry;
    const hash_bucket *bucket = find_bucket(walk, position, ply, &key);
    return bucket && hash_find(bucket, key, &entry) ? entry.move : NO_MOVE;
}

static void describe(const tree *walk, tree_question question, verdict answer, search_line *line) {
    *line = (search_line){0};
    put_score(walk->root, answer, line);
    node_position position = walk->root->position;
    int turns_left = answer.certain ? SEARCH_MAX_LINE : question.depth;
    for (int move = question.move; move != NO_MOVE;) {
        step next;
        take_step(walk->root, &position, move, &next);
        line->moves[line->length++] = (uint8_t)move;
        turns_left -= !next.again;
        if (next.over || turns_left == 0 || line->length == SEARCH_MAX_LINE) {
            return;
        }
        position = next.after;
        move = remembered_move(walk, &position, line->length);
    }
}

#endif
