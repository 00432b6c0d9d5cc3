#include "coach/slow_board.h"
#include "duru/coach.h"
#include "duru/words.h"
#include "support/test.h"
#include "support/tsv.h"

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
static int last_hole(reference_hawalis board, int hole, int *drops) {
    int *holes = board.holes[DURU_SOUTH];
    do {
        int hand = holes[hole];
        for (holes[hole] = 0; hand > 0; hand--) {
            hole = (hole + 1) % 14;
            holes[hole]++;
            ++*drops;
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

static duru_lap_problem checked_problem(duru_length length, int seed) {
    duru_lap_problem problem;
    duru_game *game = NULL;
    assert_int_equal(duru_laps_pose_length(length, (uint64_t)seed, &problem, &game, NULL), DURU_OK);
    assert_can_arise(game, &problem);
    assert_is_a_choice(game, problem.takes);

    reference_hawalis board = slow_board_of(game);
    const int hole = slow_hole(problem.move);
    int drops = 0;
    assert_true(board.holes[DURU_SOUTH][hole] >= 2);
    assert_int_equal(last_hole(board, hole, &drops), slow_hole(problem.ends));
    assert_int_equal(duru_laps_drops(&problem), drops);
    assert_int_equal(duru_laps_rounds(&problem), drops / 14);
    const reference_hawalis_outcome outcome = reference_hawalis_play(&board, hole);
    assert_false(outcome.endless);
    assert_int_equal(outcome.laps, problem.laps);
    assert_int_equal(outcome.captured, problem.takes);
    assert_true(length.rounds ? drops / 14 == length.rounds : problem.laps == length.laps);
    duru_game_free(game);
    return problem;
}

static void a_thousand_problems_of_each_kind_agree_with_the_slow_rules(void **state) {
    (void)state;
    for (int in_rounds = 0; in_rounds <= 1; in_rounds++) {
        int captures = 0;
        unsigned ends = 0;
        for (int seed = 0; seed < 1008; seed++) {
            const duru_length length = {1 + seed % DURU_MAX_LAPS,
                                        in_rounds * (1 + seed % DURU_MAX_ROUNDS)};
            const duru_lap_problem problem = checked_problem(length, seed);
            captures += problem.takes > 0;
            ends |= 1U << slow_hole(problem.ends);
        }
        assert_in_range(captures, 200, 800);
        assert_int_equal(ends, (1U << 14) - 1);
    }
}

static void known_moves_have_their_rounds(void **state) {
    (void)state;
    for (tsv row = tsv_open("known/hawalis-rounds.tsv"); tsv_next(&row);) {
        const int rounds = (int)tsv_number(&row, "rounds");
        duru_game *game = test_game("hawalis", tsv_text(&row, "position"), tsv_text(&row, "move"));
        int drops = 0;
        for (size_t i = 0; i < duru_game_event_count(game); i++) {
            drops += duru_game_event(game, i)->type == DURU_EVENT_DROP;
        }
        assert_int_equal(drops, tsv_number(&row, "drops"));

        char prefix[32] = "";
        char expected[DURU_WORDS_SIZE];
        char words[DURU_WORDS_SIZE];
        if (rounds > 0) {
            snprintf(prefix, sizeof prefix, "%d round%s in ", rounds, rounds > 1 ? "s" : "");
        }
        snprintf(expected, sizeof expected, ": %s%s laps, ends in %s", prefix,
                 tsv_text(&row, "laps"), tsv_text(&row, "ends"));
        assert_contains(duru_game_explain(game, words, sizeof words), expected);

        duru_lap_problem problem = {0};
        snprintf(problem.position, sizeof problem.position, "%s", tsv_text(&row, "position"));
        snprintf(problem.move, sizeof problem.move, "%s", tsv_text(&row, "move"));
        const bool souths = duru_game_played_by(game, 0) == DURU_SOUTH;
        assert_int_equal(duru_laps_drops(&problem), souths ? drops : 0);
        assert_int_equal(duru_laps_rounds(&problem), souths ? rounds : 0);
        duru_game_free(game);
    }
}

static void laps_out_of_range_are_refused(void **state) {
    (void)state;
    duru_lap_problem problem;
    duru_game *game = NULL;
    duru_error error;
    assert_int_equal(duru_laps_pose(0, 1, &problem, &game, NULL), DURU_BAD_INPUT);
    assert_int_equal(duru_laps_pose(13, 1, &problem, &game, &error), DURU_BAD_INPUT);
    assert_contains(error.message, "from 1 to 12");
    const duru_length too_long = {.rounds = 11};
    assert_int_equal(duru_laps_pose_length(too_long, 1, &problem, &game, &error), DURU_BAD_INPUT);
    assert_contains(error.message, "from 1 to 10 rounds");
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
        cmocka_unit_test(a_thousand_problems_of_each_kind_agree_with_the_slow_rules),
        cmocka_unit_test(known_moves_have_their_rounds),
        cmocka_unit_test(laps_out_of_range_are_refused),
        cmocka_unit_test(answers_are_read_as_people_type_them),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
