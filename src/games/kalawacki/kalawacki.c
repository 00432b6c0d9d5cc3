#include "core/descriptor.h"

static duru_status read_position(const char *text, game_spec *spec, game_position *position,
                                 duru_error *error) {
    (void)spec;
    return kalawacki_read(text, &position->kalawacki, error);
}

static void prepare(game_setup *setup) {
    (void)setup;
}

static game_position start(const game_setup *setup) {
    return (game_position){.kalawacki = kalawacki_start(&setup->spec)};
}

static void write_position(const game_setup *setup, const game_position *position, char *text) {
    (void)setup;
    kalawacki_write(&position->kalawacki, text);
}

static int holes(const game_setup *setup) {
    (void)setup;
    return KALAWACKI_ROW;
}

static int count(const game_position *position, duru_side side, int hole) {
    return hole == DURU_STORE ? position->kalawacki.store[side]
                              : kalawacki_height(&position->kalawacki, kalawacki_ambo(side, hole));
}

static duru_side turn(const game_position *position) {
    return (duru_side)position->kalawacki.turn;
}

static duru_result result(const game_setup *setup, const game_position *position) {
    (void)setup;
    return kalawacki_result(&position->kalawacki);
}

static uint32_t moves(const game_setup *setup, const game_position *position) {
    (void)setup;
    return kalawacki_moves(&position->kalawacki);
}

static duru_move foresee(const game_setup *setup, const game_position *position, int move) {
    (void)setup;
    kalawacki_position after;
    return (duru_move){.hole = move,
                       .needs_die = kalawacki_sow(&position->kalawacki, move, &after).throws};
}

static void why_not(const game_setup *setup, const game_position *position, int move,
                    text_buffer *out) {
    (void)setup;
    bool gone = kalawacki_is_vaporised(&position->kalawacki, kalawacki_ambo(turn(position), move));
    text_append(out, gone ? "that ambo has been vaporised" : "that ambo is empty");
}

/* Positions can recur, but that draws no game, so no ply counts as repeatable. */
static ply_effect advance(const game_setup *setup, game_position *position, int move, int face,
                          event_log *log) {
    (void)setup;
    kalawacki_advance(&position->kalawacki, move, face, log);
    return PLY_PLAIN;
}

const ruleset kalawacki_ruleset = {
    .board_reason = DURU_REASON_EMPTY_ROW,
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
