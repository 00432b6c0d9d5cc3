/* Undo, redo, declared results, the seeded die, and long games. */
#include "core/history.h"
#include "duru/words.h"
#include "games/hawalis/rules/position.h"
#include "support/test.h"

static void a_move_replaces_what_could_be_redone(void **state) {
    (void)state;
    duru_game *game = test_game("kalah", NULL, "3 1 2");
    assert_true(duru_game_undo(game));
    assert_true(duru_game_undo(game));
    assert_int_equal(duru_game_length(game), 3);
    assert_int_equal(duru_game_played_by(game, 1), DURU_SOUTH);
    assert_int_equal(duru_game_played_by(game, 2), DURU_NORTH);
    assert_int_equal(duru_game_play(game, "3", NULL), DURU_BAD_INPUT);
    assert_int_equal(duru_game_length(game), 3);
    test_play(game, "6");
    assert_int_equal(duru_game_length(game), 2);
    assert_false(duru_game_redo(game));
    assert_null(duru_game_played(game, 2));
    duru_game_free(game);
}

static void undone_positions_do_not_count_towards_a_draw(void **state) {
    (void)state;
    duru_game *game = test_game("hawalis", "1,1,1,1/1,1,1,1 s", NULL);
    for (int round = 0; round < 5; round++) {
        test_play(game, "pass pass pass");
        assert_int_equal(duru_game_result(game), DURU_UNFINISHED);
        test_play(game, "pass");
        assert_int_equal(duru_game_reason(game), DURU_REASON_REPETITION);
        while (duru_game_undo(game)) {
        }
    }
    duru_game_free(game);
}

static moment numbered(int number) {
    moment made = {0};
    made.position.bytes[number % 16] = (uint8_t)(1 + number / 16);
    return made;
}

static void occurrences_are_counted_while_the_history_grows_and_shrinks(void **state) {
    (void)state;
    enum { CYCLE = 300 };
    game_history history = {0};
    const moment first = numbered(0);
    assert_true(history_begin(&history, &first, 16));
    for (int ply = 1; ply < 3 * CYCLE; ply++) {
        const moment next = numbered(ply % CYCLE);
        assert_int_equal(history_occurrences(&history, &next.position), ply / CYCLE);
        assert_true(history_make_room(&history));
        history_add(&history, &next);
    }
    for (int ply = 3 * CYCLE - 1; ply > 0; ply--) {
        const moment undone = numbered(ply % CYCLE);
        history_undo(&history);
        assert_int_equal(history_occurrences(&history, &undone.position), ply / CYCLE);
    }
    history_free(&history);
}

static void a_capture_ends_the_quiet_plies(void **state) {
    (void)state;
    duru_game *game = test_game("hawalis", NULL, "a A");
    assert_int_equal(game_quiet_plies(game), 2);
    assert_true(
        hawalis_same_board(game_hawalis_earlier(game, 2), hawalis_start(game_hawalis_rules(game))));
    duru_game_free(game);
    game = test_game("hawalis", NULL, "a L");
    assert_int_equal(game_quiet_plies(game), 0);
    duru_game_free(game);
}

static void a_declared_result_stands_until_undone(void **state) {
    (void)state;
    duru_game *game = test_game("kalah", NULL, "1 1");
    duru_error error;
    assert_true(duru_game_undo(game));
    assert_int_equal(duru_game_declare(game, DURU_UNFINISHED, NULL), DURU_OK);
    assert_int_equal(duru_game_declare(game, (duru_result)7, NULL), DURU_BAD_INPUT);
    assert_int_equal(duru_game_declare(game, DURU_NORTH_WON, NULL), DURU_OK);
    assert_int_equal(duru_game_reason(game), DURU_REASON_RECORDED);
    assert_int_equal(duru_game_move_count(game), 0);
    assert_int_equal(duru_game_play(game, "1", NULL), DURU_BAD_INPUT);
    assert_int_equal(duru_game_declare(game, DURU_NORTH_WON, NULL), DURU_OK);
    assert_int_equal(duru_game_declare(game, DURU_DRAWN, &error), DURU_BAD_INPUT);
    assert_contains(error.message, "North has won");

    assert_true(duru_game_undo(game));
    assert_int_equal(duru_game_ply(game), 1);
    assert_int_equal(duru_game_move_count(game), 6);
    assert_true(duru_game_redo(game));
    assert_int_equal(duru_game_result(game), DURU_NORTH_WON);
    assert_false(duru_game_redo(game));

    assert_true(duru_game_undo(game));
    test_play(game, "2");
    assert_false(duru_game_redo(game));
    duru_game_free(game);
}

static int throw_for(duru_game *game, const char *move, uint64_t seed) {
    assert_int_equal(duru_game_play_seeded(game, move, seed, NULL), DURU_OK);
    int face = duru_game_played(game, duru_game_ply(game) - 1)[2] - '0';
    assert_true(duru_game_undo(game));
    return face;
}

static void the_die_is_fair_and_is_never_rerolled(void **state) {
    (void)state;
    enum { SEEDS = 3600 };
    duru_game *game = test_game("kalawacki", NULL, NULL);
    int pairs[6][6] = {0};
    for (uint64_t seed = 0; seed < SEEDS; seed++) {
        const int first = throw_for(game, "2", seed);
        assert_int_equal(throw_for(game, "5", seed), first);
        assert_int_equal(throw_for(game, "5:6", seed), 6);
        test_play(game, "1"); /* it throws no die, so it uses none up */
        assert_int_equal(throw_for(game, "3", seed), first);
        test_play(game, "3:4");
        pairs[first - 1][throw_for(game, "2", seed) - 1]++;
        while (duru_game_undo(game)) {
        }
    }
    for (int pair = 0; pair < 36; pair++) {
        assert_in_range(pairs[pair / 6][pair % 6], 60, 140);
    }
    duru_game_free(game);
}

static void a_game_may_be_long_but_has_a_limit(void **state) {
    (void)state;
    duru_game *game = test_game("kalawacki", "H,U,-,-,-,-,0/H,U,-,-,-,-,0 s", NULL);
    duru_error error;
    while (duru_game_play(game, duru_game_ply(game) % 2 ? "4:3" : "2:3", &error) == DURU_OK) {
    }
    assert_int_equal(duru_game_ply(game), DURU_MAX_PLIES);
    assert_contains(error.message, "longer than 1000000 plies");
    duru_game_free(game);
}

static void the_start_is_kept_only_if_it_is_not_the_usual_one(void **state) {
    (void)state;
    duru_game *game = test_game("kalah", "4,4,0/4,4,0 s", "1");
    assert_null(duru_game_start(game));
    duru_game_free(game);
    game = test_game("kalah", "4,4,0 / 4,4,0 N", "1");
    assert_string_equal(duru_game_start(game), "4,4,0/4,4,0 n");
    duru_game_free(game);
}

static void what_is_out_of_range_gives_nothing(void **state) {
    (void)state;
    duru_game *game = test_game("kalawacki", NULL, NULL);
    assert_null(duru_game_move(game, 6));
    assert_null(duru_game_event(game, 0));
    assert_int_equal(duru_game_count(game, DURU_SOUTH, 6), 0);
    assert_int_equal(duru_game_count(game, (duru_side)2, DURU_STORE), 0);
    assert_string_equal(duru_game_stack(game, DURU_NORTH, DURU_STORE), "");
    assert_string_equal(duru_game_hole_name(game, DURU_NORTH, 6), "");
    assert_null(duru_card_name('x'));
    assert_null(duru_card_action('S', 7));
    assert_null(duru_event_name((duru_event_type)-1));
    duru_game_free(game);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_move_replaces_what_could_be_redone),
        cmocka_unit_test(undone_positions_do_not_count_towards_a_draw),
        cmocka_unit_test(occurrences_are_counted_while_the_history_grows_and_shrinks),
        cmocka_unit_test(a_capture_ends_the_quiet_plies),
        cmocka_unit_test(a_declared_result_stands_until_undone),
        cmocka_unit_test(the_die_is_fair_and_is_never_rerolled),
        cmocka_unit_test(a_game_may_be_long_but_has_a_limit),
        cmocka_unit_test(the_start_is_kept_only_if_it_is_not_the_usual_one),
        cmocka_unit_test(what_is_out_of_range_gives_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
