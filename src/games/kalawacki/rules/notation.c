#include "base/typed.h"
#include "core/sides.h"
#include "games/kalawacki/rules/position.h"

static int cards_in_all(const kalawacki_position *position) {
    return position->edge[KALAWACKI_AMBOS] + position->store[0] + position->store[1];
}

static duru_status too_many_cards(duru_error *error) {
    return BAD_POSITION(error, "it has more than %d cards in all", KALAWACKI_MAX_CARDS);
}

static duru_status read_stack(const char *field, int ambo, kalawacki_position *position,
                              duru_error *error) {
    if (strcmp(field, "x") == 0) {
        position->vaporised |= (uint16_t)(1U << ambo);
        return DURU_OK;
    }
    if (strcmp(field, "-") == 0) {
        return DURU_OK;
    }
    const char *letter = field;
    do {
        uint8_t card = (uint8_t)kalawacki_card_of(typed_upper(*letter));
        if (!card) {
            return BAD_POSITION(error,
                                "%s's ambo %d must be cards (" KALAWACKI_LETTERS
                                "), - if empty or x if vaporised, not \"%.80s\"",
                                side_name(kalawacki_owner(ambo)), kalawacki_hole(ambo) + 1, field);
        }
        if (cards_in_all(position) >= KALAWACKI_MAX_CARDS) {
            return too_many_cards(error);
        }
        kalawacki_pile(position, ambo, &card, 1);
    } while (*++letter);
    return DURU_OK;
}

static duru_status read_side(const position_fields *fields, duru_side side,
                             kalawacki_position *position, duru_error *error) {
    for (int hole = 0; hole < KALAWACKI_ROW; hole++) {
        duru_status status =
            read_stack(fields->field[side][hole], kalawacki_ambo(side, hole), position, error);
        if (status != DURU_OK) {
            return status;
        }
    }
    int stored = 0;
    duru_status status =
        notation_read_count(fields->field[side][KALAWACKI_ROW], KALAWACKI_MAX_CARDS, side, "kalaha",
                            "", &stored, error);
    position->store[side] = (uint8_t)stored;
    return cards_in_all(position) > KALAWACKI_MAX_CARDS ? too_many_cards(error) : status;
}

static duru_status check_vaporised(const kalawacki_position *position, duru_error *error) {
    for (int ambo = 0; ambo < KALAWACKI_ROW; ambo++) {
        int opposite = kalawacki_opposite(ambo);
        if (kalawacki_is_vaporised(position, ambo) && kalawacki_is_vaporised(position, opposite)) {
            return BAD_POSITION(
                error, "South's ambo %d and North's ambo %d face each other, so only one can be x",
                ambo + 1, kalawacki_hole(opposite) + 1);
        }
    }
    return DURU_OK;
}

duru_status kalawacki_read(const char *text, kalawacki_position *position, duru_error *error) {
    position_fields fields;
    duru_status status = notation_split(text, &fields, error);
    if (status != DURU_OK) {
        return status;
    }
    if (fields.count != KALAWACKI_ROW + 1) {
        return BAD_POSITION(error, "a Kalawacki side lists %d ambos and then its kalaha, not %d",
                            KALAWACKI_ROW, fields.count - 1);
    }
    kalawacki_position read = {.turn = (uint8_t)fields.turn};
    for (duru_side side = DURU_SOUTH; side <= DURU_NORTH && status == DURU_OK; side++) {
        status = read_side(&fields, side, &read, error);
    }
    if (status == DURU_OK) {
        status = check_vaporised(&read, error);
    }
    if (status == DURU_OK) {
        *position = read;
    }
    return status;
}

static void write_stack(const kalawacki_position *position, int ambo, text_buffer *out) {
    const int height = kalawacki_height(position, ambo);
    if (height == 0) {
        text_append_char(out, kalawacki_is_vaporised(position, ambo) ? 'x' : '-');
    }
    for (int index = 0; index < height; index++) {
        text_append_char(out, kalawacki_letter(kalawacki_stack(position, ambo)[index]));
    }
}

void kalawacki_write(const kalawacki_position *position, char text[DURU_POSITION_SIZE]) {
    text_buffer out = text_over(text, DURU_POSITION_SIZE);
    for (duru_side side = DURU_SOUTH; side <= DURU_NORTH; side++) {
        for (int hole = 0; hole < KALAWACKI_ROW; hole++) {
            write_stack(position, kalawacki_ambo(side, hole), &out);
            text_append_char(&out, ',');
        }
        text_append_number(&out, position->store[side]);
        notation_end_field(&out, side, true, (duru_side)position->turn);
    }
}
