/* Alpha-beta for Kalah, written once for both kinds of board. The includer defines KALAH(name) as
 * games/kalah/rules/moves.h has it, and afterwards make_key and new_root. */
#ifndef GAMES_KALAH_SEARCH_TEMPLATE_H
#define GAMES_KALAH_SEARCH_TEMPLATE_H

#include "base/minmax.h"
#include "base/value.h"
#include "engine/search/tree.h"

enum { SCORE_UNIT = 32, REDUCES_LATE_MOVES = true };

typedef KALAH(board) node_position;

typedef char evaluator; /* it keeps nothing */

struct tree_root {
    node_position position;
    int banked;
    search_flaws flaws;
    KALAH(rules) rules;
};

#include "engine/search/tree_template.h"

static inline uint32_t legal_moves(const tree_root *root, const node_position *position) {
    (void)root;
    return KALAH(moves)(position);
}

/* First the moves that earn another, nearest the store first, since they spoil none behind them. */
static inline void take_step(const tree_root *root, const node_position *position, int move,
                             step *result) {
    enum { PRIORITY_AGAIN = 200 };
    kalah_outcome outcome = KALAH(play)(&root->rules, position, move, &result->after);
    result->again = outcome.again;
    result->over = KALAH(over)(&root->rules, &result->after);
    int lead = result->over ? KALAH(final_lead)(&root->rules, &result->after)
                            : KALAH(lead)(&result->after);
    result->gain = SCORE_UNIT * ((outcome.again ? lead : -lead) - KALAH(lead)(position));
    int prey = min_int(outcome.captured, PRIORITY_AGAIN);
    result->priority = outcome.again ? PRIORITY_AGAIN + move : prey;
}

/* Seeds in a player's row tend to end in their store, and a choice of moves keeps them there. */
static void start_evaluator(tree *walk) {
    (void)walk;
}

static inline int estimate(tree *walk, const node_position *position) {
    enum { SEED_IN_ROW = 3, OCCUPIED_PIT = 28, TO_MOVE = 48 };
    (void)walk;
    int seeds = KALAH(row_seeds)(position, KALAH_MOVER) - KALAH(row_seeds)(position, KALAH_OTHER);
    int pits = count_bits(KALAH(occupied)(position, KALAH_MOVER)) -
               count_bits(KALAH(occupied)(position, KALAH_OTHER));
    return SEED_IN_ROW * seeds + OCCUPIED_PIT * pits + TO_MOVE;
}

static inline int key_variant(const tree_root *root, int ply) {
    (void)root;
    (void)ply;
    return 0;
}

/* No more can be won or lost than the seeds in play. */
static inline bool settled_at_sight(const tree_root *root, const frame *node, verdict *answer) {
    (void)root;
    int stake = SCORE_UNIT * (KALAH(row_seeds)(node->position, KALAH_MOVER) +
                              KALAH(row_seeds)(node->position, KALAH_OTHER));
    *answer = (verdict){stake <= node->alpha ? stake : -stake, true};
    return stake <= node->alpha || -stake >= node->beta;
}

static void put_score(const tree_root *root, verdict answer, search_line *line) {
    (void)root;
    line->score = (double)answer.score / SCORE_UNIT;
    if (answer.certain) {
        line->proved = value_of_lead(answer.score);
    }
}

/* A root that lacks only its rules. Positions never recur, so the history does not matter. */
static tree_root *root_at(node_position position, const search_task *task, bool *hangs_on_history) {
    tree_root *root = malloc(sizeof *root);
    if (root) {
        root->position = position;
        root->banked = SCORE_UNIT * KALAH(lead)(&position);
        root->flaws = task->flaws;
    }
    *hangs_on_history = false;
    return root;
}

#endif
