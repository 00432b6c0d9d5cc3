/* Positions, tables and solvers for the tests of Hawalis's proofs. Errors fail the test. */
#ifndef SOLVE_HAWALIS_CASES_H
#define SOLVE_HAWALIS_CASES_H

#include "base/random.h"
#include "games/hawalis/solve/solver.h"

duru_tables *case_tables(int columns, int counters);

/* Its tables stay as they are. */
hawalis_solver case_solver(duru_tables *tables, int threads, uint64_t memory);

hawalis_board case_board(int columns, int mover, int other, random_stream *random);
/* The same, with the value given. */
hawalis_board case_board_worth(const duru_tables *tables, int mover, int other, duru_value value,
                               random_stream *random);

/* South is to move. */
duru_game *case_game(int columns, const hawalis_board *board);

/* The solver must find the value that `truth` has, and a move that keeps it. */
void assert_solves(hawalis_solver *solver, const duru_tables *truth, const hawalis_board *board);

#endif
