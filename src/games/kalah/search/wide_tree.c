/* Alpha-beta for the Kalah boards that do not fit a vector. */
#include "games/kalah/rules/position.h"
#include "games/kalah/rules/wide.h"

#define KALAH(name) kalah_wide_##name
#include "games/kalah/search/template.h"

/* A word for each row, shared evenly among its pits. */
static inline bool make_key(const tree_root *root, const node_position *position, hash_key *key) {
    const int pits = root->rules.pits;
    const int bits = pits < 4 ? 16 : 64 / pits;
    unsigned all = 0;
    for (int row = 0; row < 2; row++) {
        key->half[row] = 0;
        for (int pit = 0; pit < pits; pit++) {
            key->half[row] = key->half[row] << bits | position->pit[row][pit];
            all |= position->pit[row][pit];
        }
    }
    return all >> bits == 0;
}

static tree_root *new_root(const search_task *task, bool *hangs_on_history) {
    tree_root *root = root_at(*game_kalah_board(task->game), task, hangs_on_history);
    if (root) {
        kalah_wide_rules_init(&root->rules, game_settings(task->game));
    }
    return root;
}

const tree_kind kalah_wide_tree = {new_root, new_tree, ask, advance, describe, SCORE_UNIT};
