#include "core/notation.h"
#include "core/sides.h"
#include "toy/toy.h"

uint32_t toy_moves(const toy_position *position) {
    uint32_t moves = 0;
    for (int pit = 0; pit < TOY_PITS; pit++) {
        moves |= (uint32_t)(position->seeds[position->turn][pit] > 0) << pit;
    }
    return moves;
}

static void tell(event_log *log, duru_event_type type, duru_side side, int hole, int count) {
    if (log) {
        hole = hole == TOY_PITS ? DURU_STORE : hole;
        event_log_add(log, (duru_event){.type = type, .side = side, .hole = hole, .count = count});
    }
}

void toy_sow(toy_position *position, int pit, event_log *log) {
    duru_side side = position->turn;
    int hand = position->seeds[side][pit];
    position->seeds[side][pit] = 0;
    tell(log, DURU_EVENT_LIFT, side, pit, hand);
    for (; hand > 0; hand--) {
        pit = (pit + 1) % TOY_SIDE;
        side = pit == 0 ? side_opponent(side) : side;
        position->seeds[side][pit]++;
        tell(log, DURU_EVENT_DROP, side, pit, 1);
    }
    position->turn = side_opponent(position->turn);
}

int toy_lead(const toy_position *position, duru_side side) {
    return position->seeds[side][TOY_PITS] - position->seeds[side_opponent(side)][TOY_PITS];
}

static const toy_position *own(const game_position *position) {
    return (const void *)position;
}

static duru_status read_position(const char *text, game_spec *spec, game_position *position,
                                 duru_error *error) {
    (void)spec;
    position_fields fields;
    duru_status status = notation_split(text, &fields, error);
    if (status == DURU_OK && fields.count != TOY_SIDE) {
        return BAD_POSITION(error, "a side lists %d pits and a store", TOY_PITS);
    }
    toy_position *read = (void *)position;
    for (int i = 0; i < 2 * TOY_SIDE && status == DURU_OK; i++) {
        const duru_side side = i < TOY_SIDE ? DURU_SOUTH : DURU_NORTH;
        int seeds = 0;
        status = notation_read_count(fields.field[side][i % TOY_SIDE], TOY_MAX_SEEDS, side, "hole",
                                     notation_pit_name(i % TOY_SIDE), &seeds, error);
        read->seeds[side][i % TOY_SIDE] = (uint8_t)seeds;
        read->turn = fields.turn;
    }
    return status;
}

static void start(const game_setup *setup, game_position *position) {
    const uint8_t seeds = (uint8_t)setup->spec.seeds;
    *(toy_position *)(void *)position =
        (toy_position){{{seeds, seeds, seeds, 0}, {seeds, seeds, seeds, 0}}, DURU_SOUTH};
}

static void write_position(const game_setup *setup, const game_position *position, char *text) {
    (void)setup;
    text_buffer out = text_over(text, DURU_POSITION_SIZE);
    for (duru_side side = DURU_SOUTH; side <= DURU_NORTH; side++) {
        for (int hole = 0; hole < TOY_SIDE; hole++) {
            text_append_number(&out, own(position)->seeds[side][hole]);
            notation_end_field(&out, side, hole == TOY_PITS, own(position)->turn);
        }
    }
}

static int holes(const game_setup *setup) {
    (void)setup;
    return TOY_PITS;
}

static int count(const game_position *position, duru_side side, int hole) {
    return own(position)->seeds[side][hole == DURU_STORE ? TOY_PITS : hole];
}

static duru_side turn(const game_position *position) {
    return own(position)->turn;
}

static duru_result result(const game_setup *setup, const game_position *position) {
    (void)setup;
    return toy_moves(own(position)) ? DURU_UNFINISHED
                                    : side_leads(DURU_SOUTH, toy_lead(own(position), DURU_SOUTH));
}

static uint32_t moves(const game_setup *setup, const game_position *position) {
    (void)setup;
    return toy_moves(own(position));
}

static ply_effect advance(const game_setup *setup, game_position *position, int move, int face,
                          event_log *log) {
    (void)setup, (void)face;
    toy_sow((void *)position, move, log);
    return PLY_PLAIN;
}

const ruleset toy_ruleset = {
    .board_reason = DURU_REASON_EMPTY_ROW,
    .read = read_position,
    .start = start,
    .write = write_position,
    .holes = holes,
    .count = count,
    .turn = turn,
    .result = result,
    .moves = moves,
    .advance = advance,
};
