#include "core/descriptor.h"

static duru_status read_position(const char *text, game_spec *spec, game_position *position,
                                 duru_error *error) {
    return kalah_read(text, spec, &position->kalah, error);
}

static void prepare(game_setup *setup) {
    kalah_wide_rules_init(&setup->kalah, &setup->spec);
}

static game_position start(const game_setup *setup) {
    return (game_position){.kalah = kalah_start(&setup->spec)};
}

static void write_position(const game_setup *setup, const game_position *position, char *text) {
    kalah_write(setup->kalah.pits, &position->kalah, text);
}

static int holes(const game_setup *setup) {
    return setup->kalah.pits;
}

static int count(const game_position *position, duru_side side, int hole) {
    const kalah_wide_board *board = &position->kalah.board;
    int row = kalah_row_of(&position->kalah, side);
    return hole == DURU_STORE ? kalah_wide_store(board, row) : kalah_wide_pit(board, row, hole);
}

static duru_side turn(const game_position *position) {
    return position->kalah.turn;
}

static duru_result result(const game_setup *setup, const game_position *position) {
    return kalah_result(&setup->kalah, &position->kalah);
}

static uint32_t moves(const game_setup *setup, const game_position *position) {
    (void)setup;
    return kalah_wide_moves(&position->kalah.board);
}

static duru_move foresee(const game_setup *setup, const game_position *position, int move) {
    (void)setup, (void)position;
    return (duru_move){.hole = move};
}

static void why_not(const game_setup *setup, const game_position *position, int move,
                    text_buffer *out) {
    (void)setup, (void)position, (void)move;
    text_append(out, "that pit is empty");
}

static ply_effect advance(const game_setup *setup, game_position *position, int move, int face,
                          event_log *log) {
    (void)face;
    kalah_advance(&setup->kalah, &position->kalah, move, log);
    return PLY_PLAIN;
}

const ruleset kalah_ruleset = {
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
