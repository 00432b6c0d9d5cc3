/* What can be proved about the position on the board: its value, a move that keeps it, and in an
 * analysis the value of every move. It advances in slices, and keeps its proofs between moves.
 *
 * A win is played by a strategy that keeps out of every position that has stood twice. That
 * strategy has no cycle, so it also keeps out of those that come to stand twice on its way: there
 * is always such a strategy at the next move, and a won game is never drawn by repetition. */
#ifndef GAMES_HAWALIS_SEARCH_ROOT_PROOF_H
#define GAMES_HAWALIS_SEARCH_ROOT_PROOF_H

#include "engine/search/searcher.h"
#include "games/hawalis/solve/solver.h"

enum { ROOT_PROOF_POSITION = SEARCH_MOVE_NUMBERS, ROOT_PROOF_NO_MOVE = -1 };

typedef struct {
    hawalis_solver solver;
    hawalis_board board;
    bool every_move, contest; /* as the task says */
    proof_goal *barred;
    size_t barred_count;

    duru_value value;
    bool choosing; /* the value is known, and the move is still to be found */
    int best;
    uint32_t open_moves;                    /* whose values are not known */
    search_line lines[SEARCH_MOVE_NUMBERS]; /* of the others */
    uint32_t unanswered;                    /* losing moves whose lines lack the winning reply */

    /* A question is a move, or ROOT_PROOF_POSITION. */
    int question;
    uint64_t question_ends; /* the count of nodes at which its turn is over */
    uint64_t spent[ROOT_PROOF_POSITION + 1];
    bool stuck; /* for want of memory */
} root_proof;

/* The solver must have been set up. False if there is no memory. */
bool root_proof_start(root_proof *ask, const search_task *task);
void root_proof_free(root_proof *ask);

void root_proof_advance(root_proof *ask, const search_limits *limits);
bool root_proof_finished(const root_proof *ask);

#endif
