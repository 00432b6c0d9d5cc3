/* Making a book. */
#ifndef GAMES_HAWALIS_SOLVE_BOOK_BUILD_H
#define GAMES_HAWALIS_SOLVE_BOOK_BUILD_H

#include "games/hawalis/solve/solver.h"

typedef struct {
    uint64_t leaf_nodes; /* the promise */
    int opening_plies;   /* every position this near the start gets its value */
    duru_progress progress;
} book_plan;

/* Proves the start of the solver's board, and gives the book's file, to free(). The solver must
 * have no book of its own. */
duru_status book_build(hawalis_solver *solver, const book_plan *plan, void **bytes, size_t *size,
                       duru_error *error);

#endif
