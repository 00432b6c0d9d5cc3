/* Drills are checked with the slow rules, and with tables of the test's own. */
#include "coach/slow_board.h"
#include "duru/coach.h"
#include "games/hawalis/tables/lookup.h"
#include "support/test.h"

static duru_drills *drills;
static duru_tables *tables;

static int set_up(void **state) {
    (void)state;
    return duru_drills_new(&drills, NULL) || duru_tables_new("hawalis", &tables, NULL) ||
           duru_tables_extend(tables, 8, NULL, NULL);
}

static int tear_down(void **state) {
    (void)state;
    duru_drills_free(drills);
    duru_tables_free(tables);
    return 0;
}

static duru_value value_of(reference_hawalis slow) {
    hawalis_board board = {0};
    for (int hole = 0; hole < REFERENCE_HAWALIS_HOLES; hole++) {
        board.mover.hole[hole] = (uint8_t)slow.holes[slow.turn][hole];
        board.other.hole[hole] = (uint8_t)slow.holes[1 - slow.turn][hole];
    }
    return hawalis_tables_value(hawalis_tables_of(tables), &board);
}

static bool wins(reference_hawalis board, int move) {
    reference_hawalis_play(&board, move);
    return value_of(board) == DURU_LOSS;
}

static void assert_only_winner(reference_hawalis board, int best) {
    int moves[REFERENCE_HAWALIS_HOLES];
    const int count = reference_hawalis_moves(&board, moves);
    assert_true(count >= 2);
    assert_int_equal(value_of(board), DURU_WIN);
    for (int i = 0; i < count; i++) {
        assert_int_equal(wins(board, moves[i]), moves[i] == best);
    }
}

static void assert_forced_into_capture(reference_hawalis board) {
    int moves[REFERENCE_HAWALIS_HOLES];
    assert_int_equal(reference_hawalis_moves(&board, moves), 1);
    reference_hawalis_play(&board, moves[0]);
    bool captures = false;
    for (int i = reference_hawalis_moves(&board, moves); i-- > 0;) {
        reference_hawalis after = board;
        captures |= reference_hawalis_play(&after, moves[i]).captured && wins(board, moves[i]);
    }
    assert_true(captures);
}

static void assert_theme(reference_hawalis board, int best, duru_theme theme) {
    assert_int_equal(reference_hawalis_play(&board, best).captured, 0);
    if (theme == DURU_THEME_SINGLES) {
        for (int hole = 0; hole < 14; hole++) {
            assert_true(board.holes[DURU_SOUTH][hole] < 2 && board.holes[DURU_NORTH][hole] < 2);
        }
    } else if (theme == DURU_THEME_FORCING) {
        assert_forced_into_capture(board);
    } else if (theme == DURU_THEME_IN_HAND) {
        assert_true(best < 6);
        board.turn = DURU_SOUTH;
        assert_int_not_equal(value_of(board), DURU_WIN);
    } else {
        assert_true(reference_hawalis_counters(&board, DURU_SOUTH) <
                    reference_hawalis_counters(&board, DURU_NORTH));
    }
}

static duru_feedback try_move(const duru_game *game, const char *move) {
    duru_feedback feedback;
    assert_int_equal(duru_drills_try(drills, game, move, &feedback, NULL), DURU_OK);
    assert_string_equal(feedback.moves[0], move);
    return feedback;
}

static void follow(duru_game *game, const duru_feedback *feedback) {
    for (size_t i = 0; i < feedback->length; i++) {
        test_play(game, feedback->moves[i]);
    }
}

/* No move of a refutation gives anything back. */
static void assert_refuted(const duru_game *game, const duru_feedback *feedback) {
    reference_hawalis board = slow_board_of(game);
    assert_true(feedback->length >= 2);
    for (size_t i = 0; i < feedback->length; i++) {
        reference_hawalis_play(&board, slow_hole(feedback->moves[i]));
        const bool north_wins = feedback->value == DURU_LOSS && board.turn == DURU_NORTH;
        assert_int_equal(value_of(board), north_wins ? DURU_WIN : feedback->value);
    }
}

/* Tries every move, and returns whether any is missed. */
static bool has_trap(const duru_game *game) {
    bool trap = false;
    for (size_t i = 0; i < duru_game_move_count(game); i++) {
        const duru_move *move = duru_game_move(game, i);
        const duru_feedback feedback = try_move(game, move->text);
        assert_int_equal(feedback.outcome != DURU_OUTCOME_MISSED,
                         wins(slow_board_of(game), move->hole));
        if (feedback.outcome == DURU_OUTCOME_MISSED) {
            assert_refuted(game, &feedback);
            trap = true;
        }
    }
    return trap;
}

static void play_out(duru_game *game, const duru_drill *drill) {
    int traps = 0;
    for (duru_feedback feedback = {0}; feedback.outcome != DURU_OUTCOME_SOLVED;) {
        const char *hint = NULL;
        traps += has_trap(game);
        assert_int_equal(duru_drills_hint(drills, game, &hint, NULL), DURU_OK);
        feedback = try_move(game, hint);
        assert_int_equal(feedback.value, DURU_WIN);
        follow(game, &feedback);
    }
    assert_int_equal(duru_game_result(game), DURU_SOUTH_WON);
    assert_int_equal(duru_game_ply(game), drill->plies);
    assert_int_equal(traps, drill->traps);
}

static void a_thousand_drills_are_what_they_claim(void **state) {
    (void)state;
    static const int least_traps[] = {1, 4, 6, 9, 13, 41};
    for (int seed = 0; seed < 1000; seed++) {
        const duru_theme theme = (duru_theme)(seed % DURU_THEMES);
        const int grade = 1 + seed / DURU_THEMES % DURU_MAX_GRADE;
        duru_drill drill;
        assert_int_equal(duru_drills_pose(drills, theme, grade, (uint64_t)seed, &drill, NULL),
                         DURU_OK);
        duru_game *game = test_game("hawalis", drill.position, "");
        assert_int_equal(duru_game_turn(game), DURU_SOUTH);
        assert_only_winner(slow_board_of(game), slow_hole(drill.best));
        assert_theme(slow_board_of(game), slow_hole(drill.best), theme);
        assert_in_range(drill.traps, least_traps[grade - 1], least_traps[grade] - 1);
        if (seed < 2 * DURU_THEMES * DURU_MAX_GRADE) {
            play_out(game, &drill);
        }
        duru_game_free(game);
    }
}

static void a_drill_does_not_depend_on_those_before_it(void **state) {
    (void)state;
    duru_drills *fresh = NULL;
    duru_drill first;
    duru_drill later;
    assert_int_equal(duru_drills_new(&fresh, NULL), DURU_OK);
    assert_int_equal(duru_drills_pose(fresh, DURU_THEME_SINGLES, 2, 5, &first, NULL), DURU_OK);
    assert_int_equal(duru_drills_pose(drills, DURU_THEME_SINGLES, 2, 5, &later, NULL), DURU_OK);
    assert_string_equal(first.position, later.position);
    assert_int_equal(first.plies, later.plies);
    duru_drills_free(fresh);
}

static void a_draw_is_a_miss_up_to_its_repetition(void **state) {
    (void)state;
    duru_game *game =
        test_game("hawalis", "0,0,0,0,0,0,0,2,1,0,0,0,1,0/0,0,0,2,1,0,0,0,1,0,0,0,0,0 s", "");
    while (duru_game_result(game) == DURU_UNFINISHED) {
        const char *hint = NULL;
        assert_int_equal(duru_drills_hint(drills, game, &hint, NULL), DURU_OK);
        const duru_feedback feedback = try_move(game, hint);
        assert_int_equal(feedback.outcome, DURU_OUTCOME_MISSED);
        assert_int_equal(feedback.value, DURU_DRAW);
        follow(game, &feedback);
    }
    assert_int_equal(duru_game_reason(game), DURU_REASON_REPETITION);
    duru_game_free(game);
}

static void what_is_no_drill_is_refused(void **state) {
    (void)state;
    duru_drill drill;
    duru_feedback feedback;
    assert_int_equal(duru_drills_pose(drills, DURU_THEME_FEWER, 0, 1, &drill, NULL),
                     DURU_BAD_INPUT);
    assert_int_equal(duru_drills_pose(drills, DURU_THEME_FEWER, 6, 1, &drill, NULL),
                     DURU_BAD_INPUT);
    assert_int_equal(duru_drills_pose(drills, (duru_theme)4, 1, 1, &drill, NULL), DURU_BAD_INPUT);
    static const char *const specs[] = {"hawalis", "hawalis:columns=2", "kalah"};
    for (size_t i = 0; i < COUNT_OF(specs); i++) {
        duru_game *game = test_game(specs[i], NULL, "");
        const char *move = duru_game_move(game, 0)->text;
        assert_int_equal(duru_drills_try(drills, game, move, &feedback, NULL), DURU_BAD_INPUT);
        duru_game_free(game);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_thousand_drills_are_what_they_claim),
        cmocka_unit_test(a_drill_does_not_depend_on_those_before_it),
        cmocka_unit_test(a_draw_is_a_miss_up_to_its_repetition),
        cmocka_unit_test(what_is_no_drill_is_refused),
    };
    return cmocka_run_group_tests(tests, set_up, tear_down);
}
