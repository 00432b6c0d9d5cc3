/* Proving the positions where a book ends, exactly as the engine will on one thread. */
#ifndef GAMES_HAWALIS_SOLVE_BOOK_LEAVES_H
#define GAMES_HAWALIS_SOLVE_BOOK_LEAVES_H

#include "games/hawalis/solve/book/book.h"

typedef struct {
    duru_tables *tables;
    hawalis_solver solver;
    uint64_t budget;                         /* of nodes, for each */
    uint64_t count, total_nodes, most_nodes; /* of those proved */
} leaf_prover;

duru_status leaves_init(leaf_prover *leaves, const char *spec, uint64_t budget, duru_error *error);
/* Also after a failed init. */
void leaves_free(leaf_prover *leaves);

/* Whether the side to move is proved to win within the budget. */
bool leaves_prove(leaf_prover *leaves, const hawalis_board *board);

#endif
