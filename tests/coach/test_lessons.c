#include "duru/coach.h"
#include "support/test.h"
#include "support/tsv.h"

#include <string.h>

/* Tries each legal move, and plays the one that is not missed. Returns whether that solves it. */
static bool take_turn(const duru_step *step, duru_game *game) {
    const char *hint = NULL;
    duru_feedback right = {0};
    assert_int_equal(duru_game_turn(game), DURU_SOUTH);
    assert_int_equal(duru_step_hint(step, game, &hint, NULL), DURU_OK);
    for (size_t i = 0; i < duru_game_move_count(game); i++) {
        const char *move = duru_game_move(game, i)->text;
        duru_feedback feedback;
        assert_int_equal(duru_step_try(step, game, move, &feedback, NULL), DURU_OK);
        assert_int_equal(feedback.outcome == DURU_OUTCOME_MISSED, strcmp(move, hint) != 0);
        right = feedback.outcome == DURU_OUTCOME_MISSED ? right : feedback;
        duru_game *shown = NULL;
        assert_int_equal(duru_game_copy(game, &shown, NULL), DURU_OK);
        test_play(shown, feedback.moves[0]);
        duru_game_free(shown);
    }
    for (size_t i = 0; i < right.length; i++) {
        test_play(game, right.moves[i]);
    }
    return right.outcome == DURU_OUTCOME_SOLVED;
}

/* lessons.tsv has the position that each step's words describe. */
static void every_lesson_plays_out_as_it_says(void **state) {
    (void)state;
    static const duru_kind courses[] = {DURU_HAWALIS, DURU_KALAWACKI};
    tsv row = tsv_open("coach/lessons.tsv");
    for (size_t course = 0; course < COUNT_OF(courses); course++) {
        const duru_lesson *lesson = NULL;
        for (size_t index = 0; (lesson = duru_course_lesson(courses[course], index)); index++) {
            for (size_t i = 0; i < lesson->length; i++) {
                duru_game *game = test_game(lesson->game, lesson->steps[i].position, "");
                while (!take_turn(&lesson->steps[i], game)) {
                }
                assert_true(tsv_next(&row));
                assert_string_equal(lesson->name, tsv_text(&row, "lesson"));
                assert_string_equal(duru_game_position(game), tsv_text(&row, "position"));
                duru_game_free(game);
            }
        }
    }
    assert_false(tsv_next(&row));
}

/* Or the lesson would call a winning move wrong. */
static void moves_in_hand_are_the_only_way_to_win(void **state) {
    (void)state;
    const duru_lesson *lesson = NULL;
    duru_drills *drills = NULL;
    assert_int_equal(duru_lesson_find("hawalis-in-hand", &lesson, NULL), DURU_OK);
    assert_int_equal(duru_drills_new(&drills, NULL), DURU_OK);
    for (const duru_step *step = lesson->steps; step < lesson->steps + lesson->length; step++) {
        duru_game *game = test_game("hawalis", step->position, "");
        do {
            for (size_t i = 0; i < duru_game_move_count(game); i++) {
                const char *move = duru_game_move(game, i)->text;
                duru_feedback taught;
                duru_feedback proved;
                assert_int_equal(duru_step_try(step, game, move, &taught, NULL), DURU_OK);
                assert_int_equal(duru_drills_try(drills, game, move, &proved, NULL), DURU_OK);
                assert_int_equal(taught.outcome == DURU_OUTCOME_MISSED,
                                 proved.outcome == DURU_OUTCOME_MISSED);
            }
        } while (!take_turn(step, game));
        duru_game_free(game);
    }
    duru_drills_free(drills);
}

static void bad_requests_are_refused(void **state) {
    (void)state;
    const duru_lesson *lesson = NULL;
    duru_feedback feedback;
    assert_int_equal(duru_lesson_find("hawalis", &lesson, NULL), DURU_BAD_INPUT);
    assert_ptr_equal(duru_course_lesson(DURU_KALAH, 0), duru_course_lesson(DURU_KALAWACKI, 0));
    assert_null(duru_course_lesson(DURU_KALAH, 1));
    assert_null(duru_course_lesson(DURU_HAWALIS, SIZE_MAX));

    const duru_step *step = duru_course_lesson(DURU_HAWALIS, 0)->steps;
    duru_game *game = test_game("hawalis", step->position, "");
    assert_int_equal(duru_step_try(step, game, "a", &feedback, NULL), DURU_BAD_INPUT);
    test_play(game, step->solution);
    assert_int_equal(duru_step_try(step, game, "A", &feedback, NULL), DURU_BAD_INPUT);
    duru_game_free(game);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_lesson_plays_out_as_it_says),
        cmocka_unit_test(moves_in_hand_are_the_only_way_to_win),
        cmocka_unit_test(bad_requests_are_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
