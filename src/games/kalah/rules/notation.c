#include "games/kalah/rules/position.h"

static duru_status check_size(int pits, const game_spec *spec, duru_error *error) {
    if (pits < 1 || pits > KALAH_MAX_PITS) {
        return BAD_POSITION(error,
                            "a Kalah side lists 1 to %d pits and then its store, not %d pits",
                            KALAH_MAX_PITS, pits);
    }
    if (spec->size_named && pits != spec->pits) {
        return BAD_POSITION(error, "it has pits=%d and a store, but the game says pits=%d", pits,
                            spec->pits);
    }
    return DURU_OK;
}

/* Adds the side's seeds to `*total`. */
static duru_status read_side(const position_fields *fields, duru_side side,
                             kalah_position *position, int *total, duru_error *error) {
    const int row = kalah_row_of(position, side);
    for (int i = 0; i < fields->count; i++) {
        bool is_store = i + 1 == fields->count;
        int seeds = 0;
        duru_status status = notation_read_count(
            fields->field[side][i], KALAH_MAX_SEEDS, side, is_store ? "store" : "pit",
            is_store ? "" : notation_pit_name(i), &seeds, error);
        if (status != DURU_OK) {
            return status;
        }
        *(is_store ? &position->board.store[row] : &position->board.pit[row][i]) = (uint16_t)seeds;
        *total += seeds;
    }
    return DURU_OK;
}

duru_status kalah_read(const char *text, game_spec *spec, kalah_position *position,
                       duru_error *error) {
    position_fields fields;
    duru_status status = notation_split(text, &fields, error);
    if (status != DURU_OK) {
        return status;
    }
    kalah_position read = {.turn = fields.turn};
    int total = 0;
    status = check_size(fields.count - 1, spec, error);
    for (duru_side side = DURU_SOUTH; side <= DURU_NORTH && status == DURU_OK; side++) {
        status = read_side(&fields, side, &read, &total, error);
    }
    if (status != DURU_OK) {
        return status;
    }
    if (total > KALAH_MAX_SEEDS) {
        return BAD_POSITION(error, "it has %d seeds in all, and the most is %d", total,
                            KALAH_MAX_SEEDS);
    }
    spec->pits = fields.count - 1;
    kalah_wide_rules rules;
    kalah_wide_rules_init(&rules, spec);
    kalah_settle(&rules, &read, NULL);
    *position = read;
    return DURU_OK;
}

void kalah_write(int pits, const kalah_position *position, char text[DURU_POSITION_SIZE]) {
    text_buffer out = text_over(text, DURU_POSITION_SIZE);
    for (duru_side side = DURU_SOUTH; side <= DURU_NORTH; side++) {
        int row = kalah_row_of(position, side);
        for (int pit = 0; pit < pits; pit++) {
            text_append_number(&out, position->board.pit[row][pit]);
            notation_end_field(&out, side, false, position->turn);
        }
        text_append_number(&out, position->board.store[row]);
        notation_end_field(&out, side, true, position->turn);
    }
}
