/* Reading a winning strategy out of a solver that has proved it. */
#ifndef GAMES_HAWALIS_SOLVE_EXTRACT_H
#define GAMES_HAWALIS_SOLVE_EXTRACT_H

#include "games/hawalis/solve/solver.h"

/* Puts in the empty map `moves`, as strategy_write wants it, the winner's move in every position
 * that the loser can steer to before the tables. What the transposition table has dropped is proved
 * again. DURU_STOPPED means that the solver came to a limit. */
duru_status extract_strategy(hawalis_solver *solver, const proof_goal *root, position_map *moves,
                             duru_error *error);

#endif
