/* What Kalah's tables say of a game. */
#ifndef GAMES_KALAH_TABLES_VERDICTS_H
#define GAMES_KALAH_TABLES_VERDICTS_H

#include "duru/tables.h"
#include "games/kalah/tables/layers.h"

/* The verdict without its move. Fails as duru_tables_value does. */
duru_status kalah_game_verdict(const kalah_tables *tables, const duru_game *game,
                               duru_verdict *verdict, duru_error *error);

/* Those of the moves of a game that has one, best first. */
duru_status kalah_move_verdicts(const kalah_tables *tables, const duru_game *game,
                                duru_verdict moves[KALAH_MAX_PITS], size_t *count,
                                duru_error *error);

#endif
