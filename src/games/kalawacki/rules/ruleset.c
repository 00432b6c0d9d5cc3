/* Kalawacki's rules, as the rest of duru calls them. */
#include "base/bits.h"
#include "core/perft.h"
#include "games/kalawacki/rules/position.h"

_Static_assert(sizeof(kalawacki_position) <= sizeof(game_position), "a position fits its room");

static const kalawacki_position *own(const game_position *position) {
    return (const void *)position;
}

static duru_status read_position(const char *text, game_spec *spec, game_position *position,
                                 duru_error *error) {
    (void)spec;
    return kalawacki_read(text, (void *)position, error);
}

static void start(const game_setup *setup, game_position *position) {
    *(kalawacki_position *)(void *)position = kalawacki_start(&setup->spec);
}

static void write_position(const game_setup *setup, const game_position *position, char *text) {
    (void)setup;
    kalawacki_write(own(position), text);
}

static int holes(const game_setup *setup) {
    (void)setup;
    return KALAWACKI_ROW;
}

static int count(const game_position *position, duru_side side, int hole) {
    return hole == DURU_STORE ? own(position)->store[side]
                              : kalawacki_height(own(position), kalawacki_ambo(side, hole));
}

static bool stack(const game_position *position, duru_side side, int hole, char *letters) {
    const int ambo = kalawacki_ambo(side, hole);
    for (int index = 0; index < kalawacki_height(own(position), ambo); index++) {
        *letters++ = kalawacki_letter(kalawacki_stack(own(position), ambo)[index]);
    }
    *letters = '\0';
    return !kalawacki_is_vaporised(own(position), ambo);
}

static duru_side turn(const game_position *position) {
    return (duru_side)own(position)->turn;
}

static duru_result result(const game_setup *setup, const game_position *position) {
    (void)setup;
    return kalawacki_result(own(position));
}

static uint32_t moves(const game_setup *setup, const game_position *position) {
    (void)setup;
    return kalawacki_moves(own(position));
}

static void foresee(const game_setup *setup, const game_position *position, duru_move *move) {
    (void)setup;
    kalawacki_position after;
    move->needs_die = kalawacki_sow(own(position), move->hole, &after).throws;
}

static void why_not(const game_setup *setup, const game_position *position, int move,
                    text_buffer *out) {
    (void)setup;
    bool gone = kalawacki_is_vaporised(own(position), kalawacki_ambo(turn(position), move));
    text_append(out, gone ? "that ambo has been vaporised" : "that ambo is empty");
}

/* Positions can recur, but that draws no game, so no ply counts as repeatable. */
static ply_effect advance(const game_setup *setup, game_position *position, int move, int face,
                          event_log *log) {
    (void)setup;
    kalawacki_advance((void *)position, move, face, log);
    return PLY_PLAIN;
}

static uint64_t sequences(const kalawacki_position *position, int depth) {
    uint64_t nodes = 0;
    for (uint32_t moves = kalawacki_over(position) ? 0 : kalawacki_moves(position); moves;) {
        kalawacki_position sown;
        kalawacki_outcome outcome = kalawacki_sow(position, pop_bit(&moves), &sown);
        if (depth == 1) {
            nodes += outcome.throws ? KALAWACKI_FACES : 1;
            continue;
        }
        uint64_t idle = outcome.throws ? KALAWACKI_FACES - KALAWACKI_ACTING_FACES : 1;
        for (int face = 1; outcome.throws && face <= KALAWACKI_ACTING_FACES; face++) {
            kalawacki_position acted = sown;
            if (kalawacki_act(&acted, outcome.last, face, NULL)) {
                nodes = perft_add(nodes, sequences(&acted, depth - 1), 1);
            } else {
                idle++;
            }
        }
        nodes = perft_add(nodes, sequences(&sown, depth - 1), idle);
    }
    return nodes;
}

static uint64_t count_below(const void *rules, const game_position *position, int depth) {
    (void)rules;
    return sequences(own(position), depth);
}

static uint64_t perft(const duru_game *game, int depth, int threads) {
    return perft_count(game, depth, threads, (perft_loop){count_below, NULL, 3});
}

const ruleset kalawacki_ruleset = {
    .board_reason = DURU_REASON_EMPTY_ROW,
    .read = read_position,
    .start = start,
    .write = write_position,
    .holes = holes,
    .count = count,
    .stack = stack,
    .turn = turn,
    .result = result,
    .moves = moves,
    .foresee = foresee,
    .why_not = why_not,
    .advance = advance,
    .perft = perft,
};
