#include "core/notation.h"

#include "base/number.h"
#include "base/typed.h"
#include "core/ruleset.h"
#include "core/sides.h"

#include <string.h>

static duru_status cut_off_turn(char *plain, duru_side *turn, duru_error *error) {
    char *space = strrchr(plain, ' ');
    if (!space || (strcmp(space, " s") != 0 && strcmp(space, " n") != 0)) {
        return BAD_POSITION(error, "\"%.200s\" must end with a space and the side to move, s or n",
                            plain);
    }
    *turn = space[1] == 's' ? DURU_SOUTH : DURU_NORTH;
    *space = '\0';
    return DURU_OK;
}

static int split_side(char *text, const char *field[NOTATION_MAX_FIELDS]) {
    int count = 0;
    for (; text; count++) {
        const char *next = typed_split(&text, ',');
        if (count < NOTATION_MAX_FIELDS) {
            field[count] = next;
        }
    }
    return count;
}

duru_status notation_split(const char *text, position_fields *fields, duru_error *error) {
    if (!typed_normalise(text, fields->plain, sizeof fields->plain)) {
        return BAD_POSITION(error, "it is longer than %d bytes", NOTATION_LONGEST_POSITION);
    }
    const char *slash = strchr(fields->plain, '/');
    if (!slash || strchr(slash + 1, '/')) {
        return BAD_POSITION(error, "\"%.200s\" must have one / between South's side and North's",
                            fields->plain);
    }
    duru_status status = cut_off_turn(fields->plain, &fields->turn, error);
    if (status != DURU_OK) {
        return status;
    }
    char *north = fields->plain;
    char *south = typed_split(&north, '/');
    fields->count = split_side(south, fields->field[DURU_SOUTH]);
    int north_count = split_side(north, fields->field[DURU_NORTH]);
    if (north_count != fields->count) {
        return BAD_POSITION(error, "the sides are of unequal length: South's lists %d, North's %d",
                            fields->count, north_count);
    }
    return DURU_OK;
}

duru_status notation_read_count(const char *field, int most, duru_side side, const char *place,
                                const char *name, int *count, duru_error *error) {
    if (number_read_int(field, 0, most, count)) {
        return DURU_OK;
    }
    return BAD_POSITION(error, "%s's %s%s%s must be a number from 0 to %d, not \"%.40s\"",
                        side_name(side), place, *name ? " " : "", name, most, field);
}

void notation_end_field(text_buffer *out, duru_side side, bool last, duru_side turn) {
    if (last && side == DURU_NORTH) {
        text_append(out, turn == DURU_SOUTH ? " s" : " n");
    } else {
        text_append_char(out, last ? '/' : ',');
    }
}

const char *notation_pit_name(int pit) {
    static const char names[][3] = {"1", "2", "3", "4", "5", "6", "7", "8", "9", "10", "11", "12"};
    return names[pit];
}

const char *notation_letter_name(duru_side side, int move) {
    static const char names[2][GAME_MAX_HOLES][2] = {
        {"a", "b", "c", "d", "e", "f", "g", "h", "i", "j", "k", "l", "m", "n", "o", "p"},
        {"A", "B", "C", "D", "E", "F", "G", "H", "I", "J", "K", "L", "M", "N", "O", "P"},
    };
    return move == GAME_PASS ? "pass" : names[side][move];
}
