/* Making a book. */
#ifndef GAMES_HAWALIS_SOLVE_BOOK_BUILD_H
#define GAMES_HAWALIS_SOLVE_BOOK_BUILD_H

#include "games/hawalis/solve/solver.h"

/* Where a book is kept as it grows. Several builds may share one: each takes in what is there, at
 * the start and before it saves. */
typedef struct {
    /* `book`, which lasts until the next call, is left as it is if there is none yet. */
    duru_status (*load)(void *context, strategy_file *book, duru_error *error);
    duru_status (*save)(void *context, const void *bytes, size_t size, duru_error *error);
    void *context;
} book_file;

typedef struct {
    uint64_t leaf_nodes; /* the promise */
    int opening_plies;   /* every position this near the start gets its value */
    duru_progress progress;
    uint64_t seed;    /* orders the openings that look equally hard */
    book_file resume; /* all NULL to begin from nothing */
} book_plan;

/* Proves the start of the solver's board, and gives the book's file, to free(). The solver must
 * have no book of its own. */
duru_status book_build(hawalis_solver *solver, const book_plan *plan, void **bytes, size_t *size,
                       duru_error *error);

#endif
