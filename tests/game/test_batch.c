/* A batch plays as a duru_game does, in every game and under random settings. */
#include "core/descriptor.h"
#include "duru/batch.h"
#include "duru/words.h"
#include "rules/random_games.h"
#include "support/test.h"

#include <string.h>

enum { SETUPS = 40, SIZE = 3, STEPS = 150, MOST_NUMBERS = 128 };

static duru_batch *new_batch(const duru_game *start, size_t size, uint64_t seed) {
    duru_batch *batch = NULL;
    assert_int_equal(duru_batch_new(start, size, seed, &batch, NULL), DURU_OK);
    return batch;
}

static int64_t action_of(const duru_game *game, const duru_move *move) {
    return move->hole < 0 ? duru_game_holes(game) : move->hole;
}

static void check_row(const duru_batch *batch, size_t row, const duru_game *game, int limit) {
    const duru_batch_arrays *arrays = duru_batch_arrays_of(batch);
    char position[DURU_POSITION_SIZE];
    assert_string_equal(duru_batch_position(batch, row, position), duru_game_position(game));
    assert_int_equal(arrays->turns[row], duru_game_turn(game));

    bool legal[GAME_MAX_HOLES + 1] = {0};
    for (size_t i = 0; i < duru_game_move_count(game); i++) {
        const int64_t action = action_of(game, duru_game_move(game, i));
        assert_in_range(action, 0, arrays->action_count - 1);
        legal[action] = true;
    }
    assert_memory_equal(arrays->legal + row * arrays->action_count, legal, arrays->action_count);

    int16_t seen[MOST_NUMBERS];
    duru_observe(game, duru_game_turn(game), seen);
    for (size_t i = 0; i < arrays->observation_size; i++) {
        assert_int_equal(arrays->observations[row * arrays->observation_size + i], seen[i]);
        assert_in_range(seen[i], 0, limit);
    }
}

/* Plays what the row played, and returns why that ended the game, if it did. */
static duru_reason follow(const duru_batch_arrays *arrays, size_t row, duru_game *game,
                          const duru_move *move) {
    const duru_result win = duru_game_turn(game) == DURU_SOUTH ? DURU_SOUTH_WON : DURU_NORTH_WON;
    char text[2 * DURU_MOVE_SIZE];
    text_buffer out = text_over(text, sizeof text);
    text_printf(&out, arrays->faces[row] ? "%s:%d" : "%s", move->text, arrays->faces[row]);
    test_play(game, text);

    const duru_result result = duru_game_result(game);
    const duru_reason reason = duru_game_reason(game);
    const bool level = result == DURU_UNFINISHED || result == DURU_DRAWN;
    assert_int_equal(arrays->done[row], result != DURU_UNFINISHED);
    assert_int_equal((int)arrays->rewards[row], level ? 0 : result == win ? 1 : -1);
    while (arrays->done[row] && duru_game_undo(game)) {
    }
    return reason;
}

/* Returns the reasons for which games ended, a bit each. */
static unsigned play_beside_games(const duru_game *start, random_stream *random) {
    duru_batch *batch = new_batch(start, SIZE, random_next(random));
    duru_game *games[SIZE];
    unsigned reasons = 0;
    for (size_t row = 0; row < SIZE; row++) {
        assert_int_equal(duru_game_copy(start, &games[row], NULL), DURU_OK);
    }
    for (int step = 0; step < STEPS; step++) {
        const duru_move *moves[SIZE];
        int64_t actions[SIZE];
        for (size_t row = 0; row < SIZE; row++) {
            check_row(batch, row, games[row], duru_observation_limit(start));
            const uint32_t count = (uint32_t)duru_game_move_count(games[row]);
            moves[row] = duru_game_move(games[row], random_below(random, count));
            actions[row] = action_of(start, moves[row]);
        }
        assert_int_equal(duru_batch_step(batch, actions, NULL), DURU_OK);
        for (size_t row = 0; row < SIZE; row++) {
            reasons |= 1U << follow(duru_batch_arrays_of(batch), row, games[row], moves[row]);
        }
    }
    for (size_t row = 0; row < SIZE; row++) {
        duru_game_free(games[row]);
    }
    duru_batch_free(batch);
    return reasons;
}

static void plays_as_a_game_does(void **state) {
    (void)state;
    random_stream random = random_from(1, 0);
    unsigned reasons = 0;
    for (duru_kind kind = 0; duru_kind_name(kind); kind++) {
        for (int i = 0; i < SETUPS; i++) {
            duru_game *start = random_game(kind, &random);
            if (duru_game_result(start) == DURU_UNFINISHED) {
                reasons |= play_beside_games(start, &random);
            }
            duru_game_free(start);
        }
    }
    assert_int_equal(reasons, (1U << DURU_REASON_RECORDED) - 1);
}

static void assert_observes(const char *spec, const char *position, duru_side side,
                            const int16_t expected[MOST_NUMBERS], size_t size) {
    duru_game *game = test_game(spec, position, NULL);
    int16_t seen[MOST_NUMBERS] = {0};
    duru_observe(game, side, seen);
    assert_int_equal(duru_observation_size(game), size);
    assert_memory_equal(seen, expected, sizeof seen);
    duru_game_free(game);
}

static void an_observation_is_laid_out_as_the_header_says(void **state) {
    (void)state;
    assert_observes("kalah", "1,2,3/4,5,6 s", DURU_NORTH, (int16_t[MOST_NUMBERS]){4, 5, 6, 1, 2, 3},
                    6);
    const int16_t cards[MOST_NUMBERS] = {2, 0, 0, 0, 0, 1, 7, 0, 3, 0, 0, 0, 0, 9, /* counts */
                                         0, 1, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1,       /* vaporised */
                                         1, 2, 6, 3, 4, 5};
    assert_observes("kalawacki", "SC,x,-,-,-,O,7/-,DHU,-,-,-,x,9 s", DURU_SOUTH, cards, 98);
}

static void an_illegal_action_changes_nothing(void **state) {
    (void)state;
    duru_game *start = test_game("kalah", "0,2,0/1,1,0 s", NULL);
    duru_batch *batch = new_batch(start, 2, 0);
    static const int64_t bad[] = {0, 2, -1, GAME_PASS, INT64_MIN, (1LL << 32) + 1};
    for (size_t i = 0; i < COUNT_OF(bad); i++) {
        duru_error error;
        assert_int_equal(duru_batch_step(batch, (int64_t[]){1, bad[i]}, &error), DURU_BAD_INPUT);
        assert_contains(error.message, "game 1: action");
        check_row(batch, 0, start, 4);
    }
    duru_batch_free(batch);
    duru_game_free(start);
}

static void a_long_game_is_cut_short(void **state) {
    (void)state;
    duru_game *start = test_game("kalah", NULL, NULL);
    duru_batch *batch = new_batch(start, 1, 0);
    const duru_batch_arrays *arrays = duru_batch_arrays_of(batch);
    duru_batch_set_max_plies(batch, 2);
    for (int step = 0; step < 4; step++) {
        assert_int_equal(duru_batch_step(batch, (int64_t[]){0}, NULL), DURU_OK);
        assert_int_equal(arrays->truncated[0], step % 2);
        assert_int_equal(arrays->done[0], step % 2);
    }
    check_row(batch, 0, start, 48);
    duru_batch_free(batch);
    duru_game_free(start);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(plays_as_a_game_does),
        cmocka_unit_test(an_observation_is_laid_out_as_the_header_says),
        cmocka_unit_test(an_illegal_action_changes_nothing),
        cmocka_unit_test(a_long_game_is_cut_short),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
