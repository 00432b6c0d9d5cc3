#include "games/hawalis/tables/game_value.h"

#include "base/error.h"
#include "core/state.h"

duru_status hawalis_game_value(const hawalis_tables *tables, const duru_game *game,
                               duru_value *value, duru_error *error) {
    *value = DURU_UNKNOWN;
    if (duru_game_kind(game) != DURU_HAWALIS || duru_game_holes(game) != tables->rules.holes) {
        return FAIL(error, DURU_BAD_INPUT, "the tables are for %s, and the game is %s",
                    tables->base->rules, duru_game_spec(game));
    }
    if (duru_game_result(game) == DURU_UNFINISHED) {
        hawalis_board board = game_hawalis_board(game);
        return hawalis_board_value(tables, &board, value, error);
    }
    *value = game_final_value(game);
    return DURU_OK;
}

duru_status hawalis_board_value(const hawalis_tables *tables, const hawalis_board *board,
                                duru_value *value, duru_error *error) {
    *value = hawalis_tables_value(tables, board);
    if (*value != DURU_UNKNOWN) {
        return DURU_OK;
    }
    return hawalis_class_failure(tables, hawalis_counters(board->mover),
                                 hawalis_counters(board->other), error);
}

duru_status hawalis_class_failure(const hawalis_tables *tables, int mover, int other,
                                  duru_error *error) {
    const table *values = hawalis_class(tables, mover, other);
    if (table_state_of(values) == TABLE_FAULTY) {
        return table_last_fault(values, error);
    }
    return FAIL(error, DURU_NOT_FOUND, "there is no table for %d counters (%d against %d)",
                mover + other, mover, other);
}
