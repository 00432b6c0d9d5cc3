/* The proof checker. It plays by the reference rules, and shares only the file's layout and the
 * endgame tables with the search that wrote the proof. */
#ifndef GAMES_HAWALIS_SOLVE_CHECKER_H
#define GAMES_HAWALIS_SOLVE_CHECKER_H

#include "duru/tables.h"
#include "games/hawalis/solve/strategy_file.h"

/* The proof holds if, whatever the loser replies, the winner's listed moves lead without a cycle
 * to a won game or to a win in the tables. If not, this fails with DURU_DAMAGED. `tables` must be
 * for the proof's columns. */
duru_status checker_run(const strategy_file *proof, const duru_tables *tables,
                        const duru_progress *progress, duru_error *error);

#endif
