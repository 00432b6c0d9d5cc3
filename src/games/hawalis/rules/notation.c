#include "core/sides.h"
#include "games/hawalis/rules/position.h"

static duru_status read_side(const position_fields *fields, duru_side side, hawalis_side *holes,
                             duru_error *error) {
    const int most = 2 * fields->count;
    int total = 0;
    for (int hole = 0; hole < fields->count; hole++) {
        int count = 0;
        duru_status status = notation_read_count(fields->field[side][hole], most, side, "hole",
                                                 hawalis_move_name(side, hole), &count, error);
        if (status != DURU_OK) {
            return status;
        }
        holes->hole[hole] = (uint8_t)count;
        total += count;
    }
    if (total > most) {
        return BAD_POSITION(error, "%s has %d counters, and with %d columns the most is %d",
                            side_name(side), total, fields->count / 2, most);
    }
    return DURU_OK;
}

static duru_status check_size(int holes, const game_spec *spec, duru_error *error) {
    if (holes % 2 != 0 || holes < 2 * HAWALIS_MIN_COLUMNS || holes > HAWALIS_MAX_HOLES) {
        return BAD_POSITION(error,
                            "a Hawalis side has an even number of holes from %d to %d, not %d",
                            2 * HAWALIS_MIN_COLUMNS, HAWALIS_MAX_HOLES, holes);
    }
    if (spec->size_named && holes != 2 * spec->columns) {
        return BAD_POSITION(error, "it has %d columns, but the game says columns=%d", holes / 2,
                            spec->columns);
    }
    return DURU_OK;
}

duru_status hawalis_read(const char *text, game_spec *spec, hawalis_position *position,
                         duru_error *error) {
    position_fields fields;
    hawalis_side sides[2] = {0};
    duru_status status = notation_split(text, &fields, error);
    if (status == DURU_OK) {
        status = check_size(fields.count, spec, error);
    }
    for (duru_side side = DURU_SOUTH; side <= DURU_NORTH && status == DURU_OK; side++) {
        status = read_side(&fields, side, &sides[side], error);
    }
    if (status != DURU_OK) {
        return status;
    }
    if (!hawalis_occupied(sides[DURU_SOUTH]) && !hawalis_occupied(sides[DURU_NORTH])) {
        return BAD_POSITION(error, "neither side has a counter");
    }
    spec->columns = fields.count / 2;
    position->board = (hawalis_board){sides[fields.turn], sides[side_opponent(fields.turn)]};
    position->turn = fields.turn;
    return DURU_OK;
}

void hawalis_write(int columns, const hawalis_position *position, char text[DURU_POSITION_SIZE]) {
    text_buffer out = text_over(text, DURU_POSITION_SIZE);
    for (duru_side side = DURU_SOUTH; side <= DURU_NORTH; side++) {
        hawalis_side holes = hawalis_side_of(position, side);
        for (int hole = 0; hole < 2 * columns; hole++) {
            text_append_number(&out, holes.hole[hole]);
            notation_end_field(&out, side, hole + 1 == 2 * columns, position->turn);
        }
    }
}
