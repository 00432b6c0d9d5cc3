/* Proving a book's entries again, for either side. */
#ifndef GAMES_HAWALIS_SOLVE_BOOK_AUDIT_H
#define GAMES_HAWALIS_SOLVE_BOOK_AUDIT_H

#include "games/hawalis/solve/solver.h"

typedef struct {
    uint64_t sample; /* how many entries to prove, drawn by `seed`; 0 for all */
    uint64_t seed;
    duru_progress progress;
} audit_plan;

/* Proves that each entry has its value, and that its move keeps it. `*proved` counts them. The
 * solver must have the book's rules, and no book. A book that fails is DURU_DAMAGED. */
duru_status book_audit(const strategy_file *book, hawalis_solver *solver, const audit_plan *plan,
                       uint64_t *proved, duru_error *error);

#endif
