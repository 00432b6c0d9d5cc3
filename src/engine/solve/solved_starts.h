/* The starts that long solves have settled. data/solved.tsv has a line for each: the game, the
 * position, its score and a best move. scripts/solved_starts.sh writes it from the journals. */
#ifndef ENGINE_SOLVE_SOLVED_STARTS_H
#define ENGINE_SOLVE_SOLVED_STARTS_H

#include "engine/solve/backend.h"

/* False, leaving `line` as it is, unless the game's rules and position are there. */
bool solved_start_find(const duru_game *game, solved_line *line);

#endif
