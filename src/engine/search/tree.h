/* Alpha-beta below one root move, as the code above it sees it: the same for every game, and
 * called once in many nodes. tree_template.h makes one `tree_kind` for each game without a die. */
#ifndef ENGINE_SEARCH_TREE_H
#define ENGINE_SEARCH_TREE_H

#include "engine/search/searcher.h"
#include "engine/search/transposition.h"

enum {
    TREE_MAX_DEPTH = 120,
    /* A score is the game's own measure, or SCORE_WIN less the plies within which a win is forced,
     * or the negative of that. */
    SCORE_INFINITE = 31000,
    SCORE_WIN = 30000,
    SCORE_DECISIVE = 20000,
};

/* A score inside the window that was asked for is exact; one outside it is a bound. */
typedef struct {
    int score;
    bool certain; /* it rests on no estimate, and holds at any depth */
} verdict;

/* What a game's threads share and only read: rules, root position, history and flaws. */
typedef struct tree_root tree_root;
/* One thread's path from the root. It is all of that thread's state, so it can wait at any node. */
typedef struct tree tree;

/* One root move to search. */
typedef struct {
    int move, depth, alpha, beta;
} tree_question;

typedef struct tree_kind {
    /* NULL if there is no memory; free() releases it. `*hangs_on_history` tells whether values may
     * rest on the game's earlier positions, and so be of no use to another task. */
    tree_root *(*new_root)(const search_task *task, bool *hangs_on_history);
    /* Likewise. */
    tree *(*new_tree)(const tree_root *root, const transposition_table *shared);

    void (*ask)(tree *walk, tree_question question);
    /* Visits up to `*allowance` nodes, and takes them off it. True once it has the answer. */
    bool (*advance)(tree *walk, int *allowance, verdict *answer);

    /* Fills in score, proof and moves of the line for an exact answer. */
    void (*describe)(const tree *walk, tree_question question, verdict answer, search_line *line);
    /* How far a score usually moves from one depth to the next. */
    int usual_swing;
} tree_kind;

#endif
