#include "base/bits.h"
#include "core/descriptor.h"

static duru_status read_position(const char *text, game_spec *spec, game_position *position,
                                 duru_error *error) {
    return hawalis_read(text, spec, &position->hawalis, error);
}

static void prepare(game_setup *setup) {
    hawalis_rules_init(&setup->hawalis, setup->spec.columns);
}

static game_position start(const game_setup *setup) {
    return (game_position){.hawalis = {hawalis_start(&setup->hawalis), DURU_SOUTH}};
}

static void write_position(const game_setup *setup, const game_position *position, char *text) {
    hawalis_write(setup->spec.columns, &position->hawalis, text);
}

static int holes(const game_setup *setup) {
    return setup->hawalis.holes;
}

static int count(const game_position *position, duru_side side, int hole) {
    return hole == DURU_STORE ? 0 : hawalis_side_of(&position->hawalis, side).hole[hole];
}

static duru_side turn(const game_position *position) {
    return position->hawalis.turn;
}

static duru_result result(const game_setup *setup, const game_position *position) {
    (void)setup;
    return hawalis_result(&position->hawalis);
}

static uint32_t moves(const game_setup *setup, const game_position *position) {
    return hawalis_moves(&setup->hawalis, position->hawalis.board.mover);
}

static duru_move foresee(const game_setup *setup, const game_position *position, int move) {
    hawalis_side side = position->hawalis.board.mover;
    return (duru_move){.hole = move == HAWALIS_PASS ? -1 : move,
                       .endless = hawalis_sow(&setup->hawalis, &side, move) == HAWALIS_ENDLESS};
}

static void why_not(const game_setup *setup, const game_position *position, int move,
                    text_buffer *out) {
    const duru_side mover = position->hawalis.turn;
    const hawalis_side side = position->hawalis.board.mover;
    const uint32_t legal = moves(setup, position);
    const int some_move = lowest_bit(legal);
    if (move == HAWALIS_PASS) {
        text_printf(out, "only a player with no move may pass, and %s can move",
                    hawalis_move_name(mover, some_move));
    } else if (some_move == HAWALIS_PASS) {
        text_append(out, "with one counter in every hole, the only move is pass");
    } else if (side.hole[move] == 0) {
        text_append(out, "that hole is empty");
    } else if (hawalis_two_or_more(side)) {
        text_printf(out, "a single counter may not move while a hole has two or more, as %s has",
                    hawalis_move_name(mover, some_move));
    } else {
        text_printf(out, "a single counter may only move into an empty hole, and %s is occupied",
                    hawalis_move_name(mover, setup->hawalis.lap_end[move][1]));
    }
}

static ply_effect advance(const game_setup *setup, game_position *position, int move, int face,
                          event_log *log) {
    (void)face;
    int taken = hawalis_advance(&setup->hawalis, &position->hawalis, move, log);
    return taken == HAWALIS_ENDLESS ? PLY_ENDLESS : taken ? PLY_PLAIN : PLY_REPEATABLE;
}

const ruleset hawalis_ruleset = {
    .board_reason = DURU_REASON_NO_COUNTERS,
    .read = read_position,
    .prepare = prepare,
    .start = start,
    .write = write_position,
    .holes = holes,
    .count = count,
    .turn = turn,
    .result = result,
    .moves = moves,
    .foresee = foresee,
    .why_not = why_not,
    .advance = advance,
};
