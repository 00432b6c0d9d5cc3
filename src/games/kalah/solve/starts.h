/* The search for fair starts: the usual one with a few seeds moved, where best play draws. */
#ifndef GAMES_KALAH_SOLVE_STARTS_H
#define GAMES_KALAH_SOLVE_STARTS_H

#include "duru/starts.h"
#include "games/kalah/solve/prover.h"

void kalah_find_starts(kalah_prover *prover, const game_spec *spec, const search_limits *limits,
                       const duru_starts_plan *plan, duru_starts_report *report);

#endif
