/* Part of tree.c: one position on the path, from guessing at its moves to storing its score. */
#ifndef GAMES_KALAWACKI_SEARCH_FRAME_H
#define GAMES_KALAWACKI_SEARCH_FRAME_H

#include "base/minmax.h"
#include "engine/search/tree.h"
#include "games/kalawacki/search/throw.h"

enum {
    MAX_FRAMES = 64,
    LOGIT = 1477, /* in the net's odds */

    /* In scores, of which 400 are a point of chance. */
    USUAL_SWING = 1500,
    MARGIN_A_PLY = 700,    /* how far a search is likely to move a guess */
    REDUCTION_STEP = 2000, /* a ply less for a guess this far outside the window */
};

struct tree_root {
    kalawacki_position position;
    kalawacki_rules rules;
    const net_weights *net;
    search_flaws flaws;
    bool wants_faces;
};

typedef struct {
    int depth, alpha, beta;
    hash_key key;
    hash_bucket *bucket;
    guessed_move options[KALAWACKI_ROW];
    uint8_t order[KALAWACKI_ROW];
    int count, index;
    int best, best_hole;
    die_throw die; /* of the move in hand */
    int reduction;
} frame;

struct tree {
    const tree_root *root;
    const transposition_table *table;
    frame *top;  /* NULL once the first frame has its answer */
    int unspent; /* nodes visited, but not yet taken off an allowance */
    frame frames[MAX_FRAMES];
};

/* --- Guessing --- */

static inline int estimate(const tree_root *root, const kalawacki_position *position) {
    int odds = wacki_odds(root->net, position);
    if (root->flaws.noise) {
        odds += search_noise(&root->flaws, kalawacki_hash(position), LOGIT);
    }
    return wacki_score_of_odds(odds);
}

static inline void guess_move(tree *walk, const kalawacki_position *position, int hole,
                              guessed_move *move) {
    const kalawacki_rules *rules = &walk->root->rules;
    move_outcomes *outcomes = &move->outcomes;
    const int actor = outcomes_begin(rules, position, hole, outcomes);
    if (outcomes->throws && !walk->root->flaws.forgets_die) {
        outcomes_throw(rules, outcomes, actor);
    }
    move->hole = hole;
    move->settled = 0;
    int sum = 0;
    for (int i = 0; i < outcomes->count; i++) {
        int result = 0;
        bool settled = result_is_settled(rules, &outcomes->after[i], &result);
        int score = settled ? result * WACKI_WON : estimate(walk->root, &outcomes->after[i]);
        move->settled |= (uint32_t)settled << i;
        move->guesses[i] = outcomes->again ? score : -score;
        sum += outcomes->faces[i] * move->guesses[i];
    }
    move->guess = sum / KALAWACKI_FACES;
    walk->unspent += outcomes->count;
}

/* --- A position --- */

static inline void begin_throw(frame *node, int reduction) {
    node->reduction = reduction;
    throw_begin(&node->die, &node->options[node->order[node->index]],
                max_int(node->alpha, node->best), node->beta,
                MARGIN_A_PLY * (node->depth - reduction));
}

/* The further a move's guess lies outside the window, the less deep the search that confirms it. */
static inline void begin_move(frame *node) {
    const int guess = node->options[node->order[node->index]].guess;
    const int outside = max_int(max_int(node->alpha, node->best) - guess, guess - node->beta);
    begin_throw(node, min_int(max_int(outside, 0) / REDUCTION_STEP, node->depth / 2));
}

static inline void keep_if_best(frame *node, int hole, int score) {
    if (score > node->best) {
        node->best = score;
        node->best_hole = hole;
    }
}

static inline bool best_is_enough(const frame *node) {
    return node->best >= min_int(node->beta, WACKI_WON);
}

/* True if that completes the position. */
static inline bool take_move(frame *node, int score) {
    const bool confirmed =
        node->die.move->guess >= node->beta ? score >= node->beta : score <= node->die.alpha;
    if (node->reduction && !confirmed) {
        begin_throw(node, 0);
        return false;
    }
    keep_if_best(node, node->die.move->hole, score);
    if (best_is_enough(node) || ++node->index == node->count) {
        return true;
    }
    begin_move(node);
    return false;
}

/* A position is too large for a key. Two that are taken for one must have the same hash, and the
 * same heights in seven ambos. */
static inline hash_key key_of(const kalawacki_position *position) {
    hash_key key = {{kalawacki_hash(position)}};
    memcpy(&key.half[1], position->edge, sizeof key.half[1]);
    return key;
}

static inline void remember(const tree *walk, const frame *node) {
    hash_entry entry = {node->best, node->depth, node->best_hole, BOUND_EXACT};
    if (abs(node->best) == WACKI_WON) {
        entry.depth = HASH_CERTAIN;
    } else if (node->best >= node->beta) {
        entry.bound = BOUND_LOWER;
    } else if (node->best <= node->alpha) {
        entry.bound = BOUND_UPPER;
    }
    hash_store(walk->table, node->bucket, node->key, entry);
}

/* True if the table has the answer. Otherwise `best_hole` is the move to try first. */
static inline bool recall(const tree *walk, const kalawacki_position *position, frame *node) {
    hash_entry entry;
    node->key = key_of(position);
    node->bucket = hash_bucket_of(walk->table, node->key, 0);
    node->best = -SCORE_INFINITE;
    node->best_hole = KALAWACKI_ROW;
    if (!hash_find(node->bucket, node->key, &entry)) {
        return false;
    }
    node->best_hole = entry.move;
    if (entry.depth < node->depth || (!(entry.bound & BOUND_LOWER) && entry.score > node->alpha) ||
        (!(entry.bound & BOUND_UPPER) && entry.score < node->beta)) {
        return false;
    }
    node->best = entry.score;
    return true;
}

/* One ply deep, the best guess is the score. Ambos near the kalaha are likelier to be good. */
static inline void guess_position(tree *walk, const kalawacki_position *position, frame *node) {
    uint32_t moves = kalawacki_moves(position);
    int hole = node->best_hole;
    while (moves && !best_is_enough(node)) {
        hole = moves >> hole & 1 ? hole : 31 - __builtin_clz(moves);
        moves &= ~(1U << hole);
        guess_move(walk, position, hole, node->options);
        keep_if_best(node, hole, node->options->guess);
    }
}

static inline void list_moves(tree *walk, const kalawacki_position *position, frame *node) {
    int priority[KALAWACKI_ROW];
    node->count = node->index = 0;
    for (uint32_t moves = kalawacki_moves(position); moves; node->count++) {
        guessed_move *move = &node->options[node->count];
        guess_move(walk, position, pop_bit(&moves), move);
        priority[node->count] = move->hole == node->best_hole ? SCORE_INFINITE : move->guess;
        int place = node->count;
        for (; place > 0 && priority[node->order[place - 1]] < priority[node->count]; place--) {
            node->order[place] = node->order[place - 1];
        }
        node->order[place] = (uint8_t)node->count;
    }
}

/* True if the position needs no search below it, and its score is in `best`. */
static inline bool open_position(tree *walk, const kalawacki_position *position, frame *node) {
    if (recall(walk, position, node)) {
        return true;
    }
    if (node->depth == 1 || node == &walk->frames[MAX_FRAMES - 1]) {
        guess_position(walk, position, node);
        remember(walk, node);
        return true;
    }
    list_moves(walk, position, node);
    begin_move(node);
    return false;
}

#endif
