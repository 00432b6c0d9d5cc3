/* Kalah's rules, as the rest of duru calls them. */
#include "base/bits.h"
#include "core/perft.h"
#include "games/kalah/rules/position.h"
#include "games/kalah/rules/sowing.h"

_Static_assert(sizeof(kalah_position) <= sizeof(game_position), "a position fits its room");
_Static_assert(sizeof(kalah_wide_rules) <= sizeof((game_setup *)0)->rules, "so do the rules");

static const kalah_wide_rules *rules_of(const game_setup *setup) {
    return (const void *)setup->rules;
}

static const kalah_position *own(const game_position *position) {
    return (const void *)position;
}

static duru_status read_position(const char *text, game_spec *spec, game_position *position,
                                 duru_error *error) {
    return kalah_read(text, spec, (void *)position, error);
}

static void prepare(game_setup *setup) {
    kalah_wide_rules_init((void *)setup->rules, &setup->spec);
}

static void start(const game_setup *setup, game_position *position) {
    *(kalah_position *)(void *)position = kalah_start(&setup->spec);
}

static void write_position(const game_setup *setup, const game_position *position, char *text) {
    kalah_write(rules_of(setup)->pits, own(position), text);
}

static int holes(const game_setup *setup) {
    return rules_of(setup)->pits;
}

static int count(const game_position *position, duru_side side, int hole) {
    const kalah_wide_board *board = &own(position)->board;
    int row = kalah_row_of(own(position), side);
    return hole == DURU_STORE ? kalah_wide_store(board, row) : kalah_wide_pit(board, row, hole);
}

static duru_side turn(const game_position *position) {
    return own(position)->turn;
}

static duru_result result(const game_setup *setup, const game_position *position) {
    return kalah_result(rules_of(setup), own(position));
}

static uint32_t moves(const game_setup *setup, const game_position *position) {
    (void)setup;
    return kalah_wide_moves(&own(position)->board);
}

static ply_effect advance(const game_setup *setup, game_position *position, int move, int face,
                          event_log *log) {
    (void)face;
    kalah_advance(rules_of(setup), (void *)position, move, log);
    return PLY_PLAIN;
}

static inline uint32_t legal_moves(const kalah_rules *rules, const kalah_board *board) {
    return kalah_over(rules, board) ? 0 : kalah_moves(board);
}

/* `depth` is at least 2, since the last ply is counted without a call. */
static uint64_t sequences(const kalah_rules *rules, const kalah_board *board, int depth) {
    uint64_t nodes = 0;
    for (uint32_t moves = legal_moves(rules, board); moves;) {
        kalah_board after;
        kalah_play(rules, board, pop_bit(&moves), &after);
        nodes += depth == 2 ? (uint64_t)count_bits(legal_moves(rules, &after))
                            : sequences(rules, &after, depth - 1);
    }
    return nodes;
}

static uint64_t count_below(const void *rules, const game_position *position, int depth) {
    const kalah_board board = kalah_narrow(&own(position)->board);
    return depth == 1 ? (uint64_t)count_bits(legal_moves(rules, &board))
                      : sequences(rules, &board, depth);
}

static uint64_t perft(const duru_game *game, int depth, int threads) {
    kalah_rules rules;
    perft_loop loop = {.rules = &rules, .shared_plies = 5};
    if (kalah_fits_vector(duru_game_holes(game), game_kalah_board(game))) {
        kalah_rules_init(&rules, game_settings(game));
        loop.count = count_below;
    }
    return perft_count(game, depth, threads, loop);
}

const ruleset kalah_ruleset = {
    .board_reason = DURU_REASON_EMPTY_ROW,
    .translate = kalah_translate,
    .read = read_position,
    .prepare = prepare,
    .start = start,
    .write = write_position,
    .holes = holes,
    .count = count,
    .turn = turn,
    .result = result,
    .moves = moves,
    .advance = advance,
    .perft = perft,
};
