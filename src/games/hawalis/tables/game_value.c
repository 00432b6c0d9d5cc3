#include "games/hawalis/tables/game_value.h"

#include "base/error.h"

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
