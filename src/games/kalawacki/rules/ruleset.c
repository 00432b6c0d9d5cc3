/* Kalawacki's rules, as the rest of duru calls them. */
#include "base/bits.h"
#include "core/perft.h"
#include "games/kalawacki/rules/position.h"

_Static_assert(sizeof(kalawacki_position) <= sizeof(game_position), "a position fits its room");

static const kalawacki_position *own(const game_position *position) {
    return (const void *)position;
}

static const kalawacki_rules *rules_in(const game_setup *setup) {
    return (const void *)setup->rules;
}

static duru_status read_position(const char *text, game_spec *spec, game_position *position,
                                 duru_error *error) {
    const kalawacki_rules rules = kalawacki_rules_of(spec);
    const duru_status status = kalawacki_read(text, (void *)position, error);
    if (status == DURU_OK) {
        kalawacki_settle(&rules, (void *)position, NULL);
    }
    return status;
}

static void prepare(game_setup *setup) {
    *(kalawacki_rules *)(void *)setup->rules = kalawacki_rules_of(&setup->spec);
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
    return kalawacki_result(rules_in(setup), own(position));
}

static uint32_t moves(const game_setup *setup, const game_position *position) {
    (void)setup;
    return kalawacki_moves(own(position));
}

static void foresee(const game_setup *setup, const game_position *position, duru_move *move) {
    kalawacki_position after;
    move->needs_die = kalawacki_sow(rules_in(setup), own(position), move->hole, &after).throws;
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
    kalawacki_advance(rules_in(setup), (void *)position, move, face, log);
    return PLY_PLAIN;
}

static uint64_t sequences(const kalawacki_rules *rules, const kalawacki_position *position,
                          int depth) {
    uint64_t nodes = 0;
    for (uint32_t moves = kalawacki_over(position) ? 0 : kalawacki_moves(position); moves;) {
        kalawacki_position sown;
        kalawacki_outcome outcome = kalawacki_sow(rules, position, pop_bit(&moves), &sown);
        if (depth == 1) {
            nodes += outcome.throws ? KALAWACKI_FACES : 1;
            continue;
        }
        uint64_t idle = outcome.throws ? KALAWACKI_FACES : 1;
        uint32_t faces =
            outcome.throws ? rules->acting_faces[kalawacki_top(&sown, outcome.last)] : 0;
        while (faces) {
            kalawacki_position acted = sown;
            if (kalawacki_act(rules, &acted, outcome.last, pop_bit(&faces) + 1, NULL)) {
                nodes = perft_add(nodes, sequences(rules, &acted, depth - 1), 1);
                idle--;
            }
        }
        nodes = idle ? perft_add(nodes, sequences(rules, &sown, depth - 1), idle) : nodes;
    }
    return nodes;
}

static uint64_t count_below(const void *rules, const game_position *position, int depth) {
    return sequences(rules, own(position), depth);
}

static uint64_t perft(const duru_game *game, int depth, int threads) {
    return perft_count(game, depth, threads,
                       (perft_loop){count_below, game_kalawacki_rules(game), 3});
}

const ruleset kalawacki_ruleset = {
    .board_reason = DURU_REASON_EMPTY_ROW,
    .read = read_position,
    .prepare = prepare,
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
