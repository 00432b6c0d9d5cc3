/* Hawalis's rules, as the rest of duru calls them. */
#include "base/bits.h"
#include "core/perft.h"
#include "games/hawalis/rules/position.h"

_Static_assert((int)HAWALIS_PASS == (int)GAME_PASS, "moves are numbered alike");
_Static_assert(sizeof(hawalis_position) <= sizeof(game_position), "a position fits its room");
_Static_assert(sizeof(hawalis_rules) <= sizeof((game_setup *)0)->rules, "so do the rules");

static const hawalis_rules *rules_of(const game_setup *setup) {
    return (const void *)setup->rules;
}

static const hawalis_position *own(const game_position *position) {
    return (const void *)position;
}

static duru_status read_position(const char *text, game_spec *spec, game_position *position,
                                 duru_error *error) {
    return hawalis_read(text, spec, (void *)position, error);
}

static void prepare(game_setup *setup) {
    hawalis_rules_init((void *)setup->rules, setup->spec.columns, setup->spec.capture_column);
}

static void start(const game_setup *setup, game_position *position) {
    *(hawalis_position *)(void *)position =
        (hawalis_position){hawalis_start(rules_of(setup)), DURU_SOUTH};
}

static void write_position(const game_setup *setup, const game_position *position, char *text) {
    hawalis_write(setup->spec.columns, own(position), text);
}

static int holes(const game_setup *setup) {
    return rules_of(setup)->holes;
}

static int count(const game_position *position, duru_side side, int hole) {
    return hole == DURU_STORE ? 0 : hawalis_side_of(own(position), side).hole[hole];
}

static duru_side turn(const game_position *position) {
    return own(position)->turn;
}

static duru_result result(const game_setup *setup, const game_position *position) {
    (void)setup;
    return hawalis_result(own(position));
}

static uint32_t moves(const game_setup *setup, const game_position *position) {
    return hawalis_moves(rules_of(setup), own(position)->board.mover);
}

static void foresee(const game_setup *setup, const game_position *position, duru_move *move) {
    hawalis_side side = own(position)->board.mover;
    move->endless = hawalis_sow(rules_of(setup), &side, game_move_number(move)) == HAWALIS_ENDLESS;
}

static void why_not(const game_setup *setup, const game_position *position, int move,
                    text_buffer *out) {
    const duru_side mover = own(position)->turn;
    const hawalis_side side = own(position)->board.mover;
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
                    hawalis_move_name(mover, rules_of(setup)->lap_end[move][1]));
    }
}

static ply_effect advance(const game_setup *setup, game_position *position, int move, int face,
                          event_log *log) {
    (void)face;
    int taken = hawalis_advance(rules_of(setup), (void *)position, move, log);
    return taken == HAWALIS_ENDLESS ? PLY_ENDLESS : taken ? PLY_PLAIN : PLY_REPEATABLE;
}

/* The last two plies of perft, where nearly all its time goes. */
static inline uint64_t two_plies(const hawalis_rules *rules, const hawalis_board *board) {
    uint64_t nodes = 0;
    for (uint32_t moves = hawalis_moves(rules, board->mover); moves;) {
        hawalis_board after;
        if (hawalis_play(rules, board, pop_bit(&moves), &after) != HAWALIS_ENDLESS) {
            nodes += (uint64_t)count_bits(hawalis_moves(rules, after.mover));
        }
    }
    return nodes;
}

static uint64_t sequences(const hawalis_rules *rules, const hawalis_board *board, int depth) {
    uint32_t moves = hawalis_moves(rules, board->mover);
    if (depth == 1) {
        return (uint64_t)count_bits(moves);
    }
    uint64_t nodes = 0;
    while (moves) {
        hawalis_board after;
        if (hawalis_play(rules, board, pop_bit(&moves), &after) != HAWALIS_ENDLESS) {
            nodes += depth == 3 ? two_plies(rules, &after) : sequences(rules, &after, depth - 1);
        }
    }
    return nodes;
}

static uint64_t count_below(const void *rules, const game_position *position, int depth) {
    return sequences(rules, &own(position)->board, depth);
}

static uint64_t perft(const duru_game *game, int depth, int threads) {
    return perft_count(game, depth, threads,
                       (perft_loop){count_below, game_hawalis_rules(game), 4});
}

const ruleset hawalis_ruleset = {
    .board_reason = DURU_REASON_NO_COUNTERS,
    .repetition_bytes = offsetof(hawalis_position, turn) + sizeof(duru_side),
    .has_pass = true,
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
    .perft = perft,
};
