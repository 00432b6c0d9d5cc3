/* From a game to its value in the tables, with the reason where there is none. */
#ifndef TABLES_HAWALIS_POSITION_H
#define TABLES_HAWALIS_POSITION_H

#include "tables/hawalis/lookup.h"

/* Fails if the game is not the tables' own. */
duru_status position_of_game(const hawalis_tables *tables, const duru_game *game,
                             hawalis_board *board, duru_error *error);

/* DURU_NOT_FOUND or DURU_DAMAGED in place of DURU_UNKNOWN. */
duru_status position_value(const hawalis_tables *tables, const hawalis_board *board,
                           duru_value *value, duru_error *error);

#endif
