/* The Hawalis book: South's winning strategy from the start, down to positions that a small search
 * proves; North's answers to South's early mistakes; and the value of every opening. */
#ifndef GAMES_HAWALIS_SOLVE_BOOK_BOOK_H
#define GAMES_HAWALIS_SOLVE_BOOK_BOOK_H

#include "games/hawalis/solve/solver.h"

enum {
    BOOK_LEAF_COUNTERS = 9, /* these tables take a phone a moment to build */
    BOOK_LEAF_NODES = 100000,
};

/* `book` points into `bytes`. */
duru_status book_read(const void *bytes, size_t size, strategy_file *book, duru_error *error);
/* The book that the library was built with. False in WebAssembly, where it is loaded later. */
bool book_built_in(strategy_file *book);

/* The positions that the mover can leave in which the game goes on. Returns how many. */
int book_successors(const hawalis_rules *rules, const hawalis_board *board,
                    hawalis_board next[HAWALIS_MAX_HOLES]);

/* Fails with the reason why the solver left a question open. */
duru_status book_unfinished(const hawalis_solver *solver, duru_error *error);

/* Fails with DURU_DAMAGED. */
duru_status book_illegal_entry(size_t index, duru_error *error);

/* Sets a solver up as the book's promise assumes: an empty transposition table, and small tables.
 */
void book_prepare_leaf(hawalis_solver *solver);

#endif
