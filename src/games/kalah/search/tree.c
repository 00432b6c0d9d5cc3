/* Alpha-beta for the Kalah boards that fit a vector. */
#include "games/kalah/rules/position.h"
#include "games/kalah/rules/sowing.h"

#define KALAH(name) kalah_##name
#include "games/kalah/search/template.h"

static inline bool make_key(const tree_root *root, const node_position *position, hash_key *key) {
    (void)root;
    kalah_board pits = kalah_without_stores(position);
    *key = (hash_key){{pits.half[0], pits.half[1]}};
    return true;
}

static tree_root *new_root(const search_task *task, bool *hangs_on_history) {
    tree_root *root = root_at(kalah_narrow(game_kalah_board(task->game)), task, hangs_on_history);
    if (root) {
        kalah_rules_init(&root->rules, game_settings(task->game));
    }
    return root;
}

const tree_kind kalah_tree = {new_root, new_tree, ask, advance, describe, SCORE_UNIT};
