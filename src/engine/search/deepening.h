/* One thread's iterative deepening over the root moves. It can wait at any node. */
#ifndef ENGINE_SEARCH_DEEPENING_H
#define ENGINE_SEARCH_DEEPENING_H

#include "engine/search/tree.h"

typedef struct {
    int move;
    verdict value; /* its last exact one */
    search_line line;
} root_move;

typedef struct {
    const tree_kind *kind;
    tree *walk;
    duru_goal goal;
    int helper; /* 0 for the thread whose report counts */

    int count;
    root_move moves[SEARCH_MAX_MOVES]; /* best first as of the last complete depth */
    bool finished;                     /* nothing is left to learn */
    search_report report;              /* but for the count of nodes */

    int index; /* of the move being searched */
    tree_question question;
    int margin;       /* of the window round the last score; 0 for a test against the best move */
    bool all_certain; /* of this depth's answers so far */
} deepening;

/* Threads with different `helper` numbers go about the task differently, and so fill the
 * transposition table for one another. */
void deepening_start(deepening *search, const tree_kind *kind, tree *walk, const search_task *task,
                     int helper);

/* Visits up to `nodes`, but no more once a depth is complete. Returns how many it did. */
int deepening_advance(deepening *search, int nodes);

#endif
