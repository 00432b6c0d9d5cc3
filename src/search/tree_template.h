/* Principal variation search, written once and compiled for each game that includes it.
 *
 * The includer first defines SCORE_UNIT (the score of one seed or logit), REDUCES_LATE_MOVES, the
 * types `node_position` (a position as its mover sees it) and `evaluator` (what one thread keeps
 * for its estimates), and `struct tree_root`, with at least
 * `position`, `banked` (the mover's score so far) and `flaws`. Afterwards it defines the functions
 * declared under "What the game supplies".
 *
 * The path is an array of frames and not the call stack, so that the search can wait at any node
 * and go on as if it had not. A score counts only what is still to be gained from its node. */
#ifndef SEARCH_TREE_TEMPLATE_H
#define SEARCH_TREE_TEMPLATE_H

#include "base/bits.h"
#include "search/tree.h"

#include <stdlib.h>
#include <string.h>

enum {
    MAX_FRAMES = 192,
    LEAST_HASHED_DEPTH = 2, /* nearer the leaves a cache miss costs more than a hit saves */
    NO_MOVE = -1,
};

/* A move, and what comes of it. */
typedef struct {
    node_position after;
    int gain;    /* to the mover's score; decisive for a win or a loss */
    int promise; /* 0 for a quiet move; the higher, up to 255, the sooner it is tried */
    bool again;  /* the mover is to move in `after` too */
    bool over;   /* the result is known, and `after` means nothing */
} step;

/* The move in hand is tried shallowly, then deeply, then for its exact score, for as long as it
 * looks better than the best so far. */
typedef enum { TRY_REDUCED, TRY_SCOUT, TRY_EXACT, TRY_NONE } attempt;

typedef struct {
    const node_position *position;
    int ply, depth, alpha, beta, first_alpha;
    int calm; /* quiet moves in a row that led here from the root */
    hash_key key;
    hash_bucket *bucket; /* NULL for a node that is not hashed */

    verdict best; /* certain while every move tried has been */
    int best_move;

    attempt attempt;
    int move, tried;
    int waiting;                     /* moves not yet tried */
    int queue[SEARCH_MAX_MOVES];     /* their ranks, with the move in the low byte */
    step steps[SEARCH_MOVE_NUMBERS]; /* by move */
} frame;

struct tree {
    const tree_root *root;
    const hash_table *table;
    frame *top;
    int cutoffs[2][SEARCH_MOVE_NUMBERS]; /* how well each move has done of late, by parity of ply */
    frame frames[MAX_FRAMES];
    evaluator evaluator;
};

/* --- What the game supplies --- */

/* A bit each; at least one. */
static inline uint32_t legal_moves(const tree_root *root, const node_position *position);
static inline void take_step(const tree_root *root, const node_position *position, int move,
                             step *result);
static void start_evaluator(tree *walk);
static inline int estimate(tree *walk, const node_position *position);
/* False for the rare position that does not fit a key, and so is never hashed. */
static inline bool make_key(const tree_root *root, const node_position *position, hash_key *key);
/* 0 or 1: nodes that differ in this do not share their entries. */
static inline int key_variant(const tree_root *root, int ply);
/* Whether a node can be answered without looking at its moves. */
static inline bool settled_at_sight(const tree_root *root, const frame *node, verdict *answer);
/* Sets the line's score and proof from an exact verdict. */
static void put_score(const tree_root *root, verdict answer, search_line *line);

/* --- The hash table --- */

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

/* --- The order of moves --- */

enum {
    RANK_SUGGESTED = 1 << 30,
    RANK_PROMISE = 1 << 21,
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
                               next->promise * RANK_PROMISE + cutoffs[move] * RANK_CUTOFFS + move;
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

/* --- Down and up the path --- */

static inline void reset_frame(frame *node, int depth, int alpha, int beta) {
    node->depth = depth;
    node->alpha = node->first_alpha = alpha;
    node->beta = beta;
    node->best = (verdict){-SCORE_INFINITE, true};
    node->tried = 0;
}

static inline int blurred_estimate(tree *walk, const node_position *position) {
    const tree_root *root = walk->root;
    hash_key key;
    int score = estimate(walk, position);
    if (root->flaws.blur && make_key(root, position, &key)) {
        score += search_blur(&root->flaws, hash_of(key), SCORE_UNIT);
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
        *answer = (verdict){blurred_estimate(walk, &next->after), false};
        return false;
    }
    int low = node->alpha - next->gain;
    int high = node->attempt == TRY_EXACT ? node->beta - next->gain : low + 1;
    frame *child = node + 1;
    reset_frame(child, depth, next->again ? low : -high, next->again ? high : -low);
    child->position = &next->after;
    child->calm = next->promise ? 0 : node->calm + 1;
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

static tree *new_tree(const tree_root *root, const hash_table *shared) {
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
