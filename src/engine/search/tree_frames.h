/* Part of tree_template.h: the path that one thread keeps, and what it asks of its game. */
#ifndef ENGINE_SEARCH_TREE_FRAMES_H
#define ENGINE_SEARCH_TREE_FRAMES_H

#include "engine/search/tree.h"

enum {
    MAX_FRAMES = 192,
    LEAST_HASHED_DEPTH = 2, /* nearer the leaves a cache miss costs more than a hit saves */
    NO_MOVE = -1,
};

/* A move, and what comes of it. */
typedef struct {
    node_position after;
    int gain;     /* to the mover's score; decisive for a win or a loss */
    int priority; /* 0 for a quiet move; the higher, up to 255, the sooner it is tried */
    bool again;   /* the mover is to move in `after` too */
    bool over;    /* the result is known, and `after` means nothing */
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
    const transposition_table *table;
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

#endif
