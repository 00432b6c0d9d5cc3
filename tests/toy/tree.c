/* The shared alpha-beta search, compiled for this game. */
#include "engine/search/tree.h"
#include "base/value.h"
#include "toy/toy.h"

enum { SCORE_UNIT = 32, REDUCES_LATE_MOVES = false };

typedef toy_position node_position;
typedef char evaluator; /* it keeps nothing */

struct tree_root {
    node_position position;
    int banked;
    search_flaws flaws;
};

#include "engine/search/tree_template.h"

static inline uint32_t legal_moves(const tree_root *root, const node_position *position) {
    (void)root;
    return toy_moves(position);
}

static inline void take_step(const tree_root *root, const node_position *position, int move,
                             step *result) {
    (void)root;
    *result = (step){.after = *position};
    toy_sow(&result->after, move, NULL);
    result->over = !toy_moves(&result->after);
    result->gain = SCORE_UNIT *
                   (toy_lead(&result->after, position->turn) - toy_lead(position, position->turn));
}

static void start_evaluator(tree *walk) {
    (void)walk;
}

static inline int estimate(tree *walk, const node_position *position) {
    (void)walk, (void)position;
    return 0;
}

static inline bool make_key(const tree_root *root, const node_position *position, hash_key *key) {
    (void)root;
    uint64_t seeds = 0;
    memcpy(&seeds, position->seeds, sizeof position->seeds);
    *key = (hash_key){{seeds, position->turn}};
    return true;
}

static inline int key_variant(const tree_root *root, int ply) {
    (void)root, (void)ply;
    return 0;
}

static inline bool settled_at_sight(const tree_root *root, const frame *node, verdict *answer) {
    (void)root, (void)node, (void)answer;
    return false;
}

static void put_score(const tree_root *root, verdict answer, search_line *line) {
    (void)root;
    line->score = (double)answer.score / SCORE_UNIT;
    if (answer.certain) {
        line->proved = value_of_lead(answer.score);
    }
}

static tree_root *new_root(const search_task *task, bool *hangs_on_history) {
    const toy_position *position = game_position_at(task->game, 0);
    tree_root *root = malloc(sizeof *root);
    if (root) {
        *root =
            (tree_root){*position, SCORE_UNIT * toy_lead(position, position->turn), task->flaws};
    }
    *hangs_on_history = false;
    return root;
}

const tree_kind toy_tree = {new_root, new_tree, ask, advance, describe, SCORE_UNIT};
