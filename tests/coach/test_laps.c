#include "coach/slow_board.h"
#include "duru/coach.h"
#include "support/test.h"

static void assert_can_arise(const duru_game *game, const duru_lap_problem *problem) {
    reference_hawalis board = reference_hawalis_start(7);
    for (size_t ply = 0; ply < duru_game_ply(game); ply++) {
        const int hole = slow_hole(duru_game_played(game, ply));
        int moves[REFERENCE_HAWALIS_HOLES];
        bool legal = false;
        for (int i = reference_hawalis_moves(&board, moves); i-- > 0;) {
            legal |= moves[i] == hole;
        }
        assert_true(legal);
        assert_false(reference_hawalis_play(&board, hole).endless);
    }
    duru_game *posed = test_game("hawalis", problem->position, "");
    const reference_hawalis expected = slow_board_of(posed);
    assert_memory_equal(&board, &expected, sizeof board);
    assert_int_equal(board.turn, DURU_SOUTH);
    duru_game_free(posed);
}

/* The reference rules do not say where a move ends, so it is walked here, a counter at a time. */
static int last_hole(reference_hawalis board, int hole) {
    int *holes = board.holes[DURU_SOUTH];
    do {
        int hand = holes[hole];
        for (holes[hole] = 0; hand > 0; hand--) {
            hole = (hole + 1) % 14;
            holes[hole]++;
        }
    } while (holes[hole] > 1);
    return hole;
}

static void assert_is_a_choice(const duru_game *game, int takes) {
    int choices[DURU_MAX_TAKE_CHOICES];
    bool offered = false;
    for (size_t i = duru_laps_choices(game, choices); i-- > 0;) {
        offered |= choices[i] == takes;
    }
    assert_true(offered);
    assert_int_equal(choices[0], 0);
}

static void a_thousand_problems_agree_with_the_slow_rules(void **state) {
    (void)state;
    int captures = 0;
    unsigned ends = 0;
    for (int seed = 0; seed < 1008; seed++) {
        const int laps = 1 + seed % DURU_MAX_LAPS;
        duru_lap_problem problem;
        duru_game *game = NULL;
        assert_int_equal(duru_laps_pose(laps, (uint64_t)seed, &problem, &game, NULL), DURU_OK);
        assert_can_arise(game, &problem);
        assert_is_a_choice(game, problem.takes);

        reference_hawalis board = slow_board_of(game);
        const int hole = slow_hole(problem.move);
        assert_true(board.holes[DURU_SOUTH][hole] >= 2);
        assert_int_equal(last_hole(board, hole), slow_hole(problem.ends));
        const reference_hawalis_outcome outcome = reference_hawalis_play(&board, hole);
        assert_false(outcome.endless);
        assert_int_equal(outcome.laps, laps);
        assert_int_equal(problem.laps, laps);
        assert_int_equal(outcome.captured, problem.takes);
        captures += problem.takes > 0;
        ends |= 1U << slow_hole(problem.ends);
        duru_game_free(game);
    }
    assert_in_range(captures, 200, 800);
    assert_int_equal(ends, (1U << 14) - 1);
}

static void laps_out_of_range_are_refused(void **state) {
    (void)state;
    duru_lap_problem problem;
    duru_game *game = NULL;
    duru_error error;
    assert_int_equal(duru_laps_pose(0, 1, &problem, &game, NULL), DURU_BAD_INPUT);
    assert_int_equal(duru_laps_pose(13, 1, &problem, &game, &error), DURU_BAD_INPUT);
    assert_contains(error.message, "from 1 to 12");
    assert_null(game);
}

static void answers_are_read_as_people_type_them(void **state) {
    (void)state;
    duru_lap_trial trial = {.problem = {.ends = "k", .takes = 4}};
    assert_int_equal(duru_trial_answer_ends(&trial, " K\t", NULL), DURU_OK);
    assert_false(duru_trial_is_right(&trial));
    assert_int_equal(duru_trial_answer_takes(&trial, "٤", NULL), DURU_OK);
    assert_true(duru_trial_is_right(&trial));
    static const char *const bad[] = {"", "o", "kk", "-1", "29", "=1"};
    for (size_t i = 0; i < COUNT_OF(bad); i++) {
        assert_int_equal(duru_trial_answer_ends(&trial, bad[i], NULL), DURU_BAD_INPUT);
        assert_int_equal(duru_trial_answer_takes(&trial, bad[i], NULL), DURU_BAD_INPUT);
    }
    assert_true(duru_trial_is_right(&trial));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_thousand_problems_agree_with_the_slow_rules),
        cmocka_unit_test(laps_out_of_range_are_refused),
        cmocka_unit_test(answers_are_read_as_people_type_them),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
