#include "tables/hawalis/position.h"

#include "base/error.h"

duru_status position_of_game(const hawalis_tables *tables, const duru_game *game,
                             hawalis_board *board, duru_error *error) {
    if (duru_game_kind(game) != DURU_HAWALIS || duru_game_holes(game) != tables->rules.holes) {
        return FAIL(error, DURU_BAD_INPUT, "the tables are for %s, and the game is %s",
                    tables->shelf->rules, duru_game_spec(game));
    }
    duru_side mover = duru_game_turn(game);
    duru_side other = mover == DURU_SOUTH ? DURU_NORTH : DURU_SOUTH;
    *board = (hawalis_board){0};
    for (int hole = 0; hole < tables->rules.holes; hole++) {
        board->mover.hole[hole] = (uint8_t)duru_game_count(game, mover, hole);
        board->other.hole[hole] = (uint8_t)duru_game_count(game, other, hole);
    }
    return DURU_OK;
}

duru_status position_value(const hawalis_tables *tables, const hawalis_board *board,
                           duru_value *value, duru_error *error) {
    *value = hawalis_tables_value(tables, board);
    if (*value != DURU_UNKNOWN) {
        return DURU_OK;
    }
    int mover = hawalis_counters(board->mover);
    int other = hawalis_counters(board->other);
    const table *values = hawalis_class(tables, mover, other);
    if (table_state_of(values) == TABLE_FAULTY) {
        return table_last_fault(values, error);
    }
    return FAIL(error, DURU_NOT_FOUND, "there is no table for %d counters (%d against %d)",
                mover + other, mover, other);
}
