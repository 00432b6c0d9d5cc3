/* From a board to its value in the tables, with the reason where there is none. */
#ifndef GAMES_HAWALIS_TABLES_GAME_VALUE_H
#define GAMES_HAWALIS_TABLES_GAME_VALUE_H

#include "games/hawalis/tables/lookup.h"

/* hawalis_tables_value, with DURU_NOT_FOUND or DURU_DAMAGED in place of DURU_UNKNOWN. */
duru_status hawalis_board_value(const hawalis_tables *tables, const hawalis_board *board,
                                duru_value *value, duru_error *error);

/* Fails in the same way, for a class that is not at hand. */
duru_status hawalis_class_failure(const hawalis_tables *tables, int mover, int other,
                                  duru_error *error);

#endif
