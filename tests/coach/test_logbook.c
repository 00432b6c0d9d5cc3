#include "duru/logbook.h"
#include "support/test.h"

#include <stdlib.h>
#include <string.h>

static duru_logbook *new_logbook(void) {
    duru_logbook *logbook = NULL;
    assert_int_equal(duru_logbook_new(&logbook, NULL), DURU_OK);
    return logbook;
}

static duru_lap_trial trial_of(uint64_t test, int laps, bool right) {
    return (duru_lap_trial){.problem = {"2,0/0,2 s", "a", laps, "c", 2},
                            .ends = "c",
                            .takes = right ? 2 : 0,
                            .milliseconds = 1500 * (uint32_t)laps,
                            .test = test};
}

/* '+' is a right answer and '-' a wrong one, each at the level that the logbook calls for. */
static void answer(duru_logbook *logbook, uint64_t test, const char *answers) {
    for (; *answers; answers++) {
        const int laps =
            test ? duru_logbook_test(logbook, test).next_laps : duru_logbook_next_laps(logbook);
        const duru_lap_trial trial = trial_of(test, laps, *answers == '+');
        assert_int_equal(duru_logbook_add_trial(logbook, &trial, NULL), DURU_OK);
    }
}

static const char *text_of(duru_logbook *logbook) {
    const char *text = NULL;
    assert_int_equal(duru_logbook_write(logbook, &text, NULL), DURU_OK);
    return text;
}

static duru_logbook *busy_logbook(void) {
    duru_logbook *logbook = new_logbook();
    assert_int_equal(duru_logbook_add_lesson(logbook, duru_course_lesson(DURU_KALAH, 0), NULL), 0);
    assert_int_equal(duru_logbook_add_drill(logbook, DURU_THEME_IN_HAND, 2, true, NULL), 0);
    answer(logbook, 0, "+++");
    answer(logbook, 86400123, "+-");
    return logbook;
}

static void practice_adapts(void **state) {
    (void)state;
    duru_logbook *logbook = new_logbook();
    answer(logbook, 0, "-+");
    assert_int_equal(duru_logbook_next_laps(logbook), 1);
    answer(logbook, 0, "++++-+");
    assert_int_equal(duru_logbook_next_laps(logbook), 2);
    assert_int_equal(duru_logbook_laps(logbook, 3).tried, 2);
    assert_int_equal(duru_logbook_laps(logbook, 3).right, 1);
    answer(logbook, 0, "++++++++++++++++++++++++++");
    assert_int_equal(duru_logbook_next_laps(logbook), DURU_MAX_LAPS);

    for (int i = 0; i < 4; i++) {
        assert_int_equal(duru_logbook_next_grade(logbook, DURU_THEME_FEWER), 1);
        assert_int_equal(duru_logbook_add_drill(logbook, DURU_THEME_FEWER, 3, i > 0, NULL), 0);
    }
    assert_int_equal(duru_logbook_next_grade(logbook, DURU_THEME_FEWER), 4);
    assert_int_equal(duru_logbook_next_grade(logbook, DURU_THEME_SINGLES), 1);
    duru_logbook_free(logbook);
}

static void a_test_finds_the_span(void **state) {
    (void)state;
    duru_logbook *logbook = new_logbook();
    answer(logbook, 7, "+++-+++++--");
    duru_lap_test test = duru_logbook_test(logbook, 7);
    assert_int_equal(test.next_laps, 0);
    assert_int_equal(test.span, 2);
    assert_int_equal(test.trials.tried, 11);
    assert_int_equal(test.trials.right, 8);
    assert_float_equal(test.seconds_per_lap, 1.5, 1e-6);
    const duru_lap_trial late = trial_of(7, 3, true);
    assert_int_equal(duru_logbook_add_trial(logbook, &late, NULL), DURU_BAD_INPUT);

    for (int laps = 1; laps <= DURU_MAX_LAPS; laps++) {
        answer(logbook, 5, "++-+");
    }
    test = duru_logbook_test(logbook, 5);
    assert_int_equal(test.span, DURU_MAX_LAPS);
    assert_int_equal(test.next_laps, 0);
    assert_int_equal(duru_logbook_test_after(logbook, 0), 5);
    assert_int_equal(duru_logbook_test_after(logbook, 5), 7);
    assert_int_equal(duru_logbook_test_after(logbook, 7), 0);
    assert_int_equal(duru_logbook_next_laps(logbook), 1);
    duru_logbook_free(logbook);
}

static duru_lap_trial posed_trial(duru_length length, uint64_t seed, bool right) {
    duru_lap_trial trial = {.milliseconds = 1000};
    duru_game *game = NULL;
    assert_int_equal(duru_laps_pose_length(length, seed, &trial.problem, &game, NULL), DURU_OK);
    duru_game_free(game);
    memcpy(trial.ends, trial.problem.ends, sizeof trial.ends);
    trial.takes = right ? trial.problem.takes : 28;
    return trial;
}

static duru_length practise(duru_logbook *logbook, int times, bool right) {
    for (int i = 0; i < times; i++) {
        const duru_length length = duru_logbook_next_length(logbook);
        const duru_lap_trial trial = posed_trial(length, (uint64_t)i, right);
        assert_int_equal(duru_logbook_add_practice(logbook, length, &trial, NULL), DURU_OK);
    }
    return duru_logbook_next_length(logbook);
}

/* Goes on from `test`, which is one caller's idea of it, and gives that caller's next. */
static duru_rounds_test sit(duru_logbook *logbook, duru_rounds_test test, const char *answers) {
    for (; *answers; answers++) {
        const uint32_t earlier = test.laps.trials.tried;
        const duru_length length = {test.laps.next_laps, test.next_rounds};
        duru_lap_trial trial = posed_trial(length, earlier, *answers == '+');
        trial.test = test.laps.began;
        assert_int_equal(duru_logbook_continue_test(logbook, earlier, &trial, NULL), DURU_OK);
        test = duru_logbook_rounds_test(logbook, trial.test);
    }
    return test;
}

static void assert_survives_writing(duru_logbook *logbook) {
    const char *text = text_of(logbook);
    duru_logbook *read = NULL;
    duru_logbook *merged = new_logbook();
    assert_contains(text, "duru-progress 2\n");
    assert_int_equal(duru_logbook_read(text, strlen(text), &read, NULL), DURU_OK);
    assert_int_equal(duru_logbook_merge(merged, read, NULL), DURU_OK);
    assert_string_equal(text_of(merged), text);
    duru_logbook_free(read);
    duru_logbook_free(merged);
}

static void practice_climbs_from_laps_to_rounds(void **state) {
    (void)state;
    duru_logbook *logbook = new_logbook();
    assert_int_equal(practise(logbook, 23, true).rounds, 0);
    assert_int_equal(practise(logbook, 1, true).rounds, 3);
    assert_int_equal(practise(logbook, 1, false).rounds, 0);
    assert_int_equal(practise(logbook, 8, true).rounds, 6);
    answer(logbook, 0, "--"); /* twelve laps, from a caller that knows no rounds */
    assert_int_equal(practise(logbook, 12, true).rounds, DURU_MAX_ROUNDS);
    assert_int_equal(duru_logbook_next_laps(logbook), DURU_MAX_LAPS);
    assert_int_equal(duru_logbook_rounds(logbook, 3).tried, 3);
    assert_int_equal(duru_logbook_rounds(logbook, 3).right, 2);
    const duru_lap_trial other = posed_trial((duru_length){.rounds = 2}, 1, true);
    assert_int_equal(duru_logbook_add_practice(logbook, (duru_length){.rounds = 3}, &other, NULL),
                     DURU_BAD_INPUT);
    assert_survives_writing(logbook);
    duru_logbook_free(logbook);
}

static void a_test_passes_six_rounds_in_29_trials(void **state) {
    (void)state;
    duru_logbook *logbook = new_logbook();
    duru_rounds_test test = sit(logbook, duru_logbook_rounds_test(logbook, 7), "++++++++++++");
    assert_int_equal(test.laps.span, 4);
    assert_int_equal(test.laps.next_laps, 6);
    assert_int_equal(test.span_rounds, 0);
    test = sit(logbook, test, "+++++++++");
    assert_int_equal(test.span_rounds, 2);
    assert_int_equal(test.next_rounds, 3);
    test = sit(logbook, test, "++++++++");
    assert_int_equal(test.laps.trials.tried, 29);
    assert_int_equal(test.span_rounds, 6);
    test = sit(logbook, test, "-+++-+++++");
    assert_int_equal(test.span_rounds, DURU_MAX_ROUNDS);
    assert_int_equal(test.laps.span, DURU_MAX_LAPS);
    assert_int_equal(test.laps.next_laps + test.next_rounds, 0);
    assert_survives_writing(logbook);
    duru_logbook_free(logbook);
}

static void two_tests_at_once_are_both_kept(void **state) {
    (void)state;
    duru_logbook *logbook = new_logbook();
    const duru_rounds_test fresh = duru_logbook_rounds_test(logbook, 7);
    const duru_rounds_test first = sit(logbook, fresh, "++");
    const duru_rounds_test second = sit(logbook, fresh, "--");
    assert_int_equal(second.laps.began, 8);
    assert_int_equal(second.laps.trials.tried, 2);
    /* As in a tab that was duplicated half way. */
    assert_int_equal(sit(logbook, first, "++").laps.began, 7);
    const duru_rounds_test twin = sit(logbook, first, "--");
    assert_int_equal(twin.laps.began, 9);
    assert_int_equal(twin.laps.trials.right, 2);
    assert_int_equal(duru_logbook_test(logbook, 7).trials.right, 4);

    duru_logbook *elsewhere = new_logbook();
    sit(elsewhere, fresh, "-+++");
    for (int times = 0; times < 2; times++) {
        assert_int_equal(duru_logbook_merge(logbook, elsewhere, NULL), DURU_OK);
    }
    assert_int_equal(duru_logbook_test(logbook, 10).trials.right, 3);
    assert_int_equal(duru_logbook_test_after(logbook, 10), 0);
    duru_logbook_free(elsewhere);
    duru_logbook_free(logbook);
}

static void trials_are_exported(void **state) {
    (void)state;
    duru_logbook *logbook = busy_logbook();
    const char *csv = NULL;
    answer(logbook, 5, "+");
    assert_int_equal(duru_logbook_write_csv(logbook, 86400123, &csv, NULL), DURU_OK);
    assert_string_equal(strchr(csv, '\n') + 1,
                        "1970-01-02T00:00:00.123Z,1,1,\"2,0/0,2 s\",a,c,2,c,2,1,1500,0,0\r\n"
                        "1970-01-02T00:00:00.123Z,2,1,\"2,0/0,2 s\",a,c,2,c,0,0,1500,0,0\r\n");
    duru_lap_trial formula = trial_of(9, 1, true);
    memcpy(formula.problem.position, "=1", 2);
    assert_int_equal(duru_logbook_add_trial(logbook, &formula, NULL), DURU_BAD_INPUT);
    duru_logbook_free(logbook);
}

/* Files of version 1 must read for ever. */
static void the_first_format_reads_and_writes_alike(void **state) {
    (void)state;
    static const char text[] = "duru-progress 1\n"
                               "lesson kalah-basics\n"
                               "level 2 1\n"
                               "laps 1 2 2\n"
                               "laps 2 1 1\n"
                               "drills in-hand 2 1 1\n"
                               "trial 86400123 1 a c 2 c 2 1500 2,0/0,2 s\n"
                               "trial 86400123 1 a c 2 c 0 1500 2,0/0,2 s\n"
                               "check 8490098422547399818\n";
    duru_logbook *logbook = busy_logbook();
    assert_string_equal(text_of(logbook), text);
    duru_logbook_free(logbook);

    char windows[2 * sizeof text] = "\xef\xbb\xbf";
    size_t size = strlen(windows);
    for (const char *next = text; *next; windows[size++] = *next++) {
        if (*next == '\n') {
            windows[size++] = '\r';
        }
    }
    assert_int_equal(duru_logbook_read(windows, size, &logbook, NULL), DURU_OK);
    assert_string_equal(text_of(logbook), text);
    duru_logbook_free(logbook);
}

static void any_damage_is_noticed(void **state) {
    (void)state;
    duru_logbook *logbook = busy_logbook();
    char *text = strdup(text_of(logbook));
    const size_t size = strlen(text);
    duru_logbook_free(logbook);
    for (size_t i = 0; i + 1 < size; i++) {
        assert_int_equal(duru_logbook_read(text, i, &logbook, NULL), DURU_DAMAGED);
        text[i] ^= 1;
        assert_int_equal(duru_logbook_read(text, size, &logbook, NULL), DURU_DAMAGED);
        text[i] ^= 1;
        assert_null(logbook);
    }
    duru_error error;
    text[strlen("duru-progress ")] = '3';
    assert_int_equal(duru_logbook_read(text, size, &logbook, &error), DURU_BAD_INPUT);
    assert_contains(error.message, "version 3");
    free(text);
}

static void merging_loses_nothing_and_doubles_nothing(void **state) {
    (void)state;
    duru_logbook *ours = new_logbook();
    duru_logbook *theirs = busy_logbook();
    answer(ours, 86400123, "+");
    answer(ours, 99999999, "--");
    for (int times = 0; times < 2; times++) {
        assert_int_equal(duru_logbook_merge(ours, theirs, NULL), DURU_OK);
    }
    answer(theirs, 99999999, "--");
    assert_string_equal(text_of(ours), text_of(theirs));
    duru_logbook_free(ours);
    duru_logbook_free(theirs);
}

static void the_oldest_test_makes_room(void **state) {
    (void)state;
    duru_logbook *logbook = new_logbook();
    for (uint64_t test = 1; test <= DURU_LOGBOOK_MAX_TRIALS / 2 + 1; test++) {
        answer(logbook, test, "--");
    }
    assert_int_equal(duru_logbook_test_after(logbook, 0), 2);
    assert_int_equal(duru_logbook_test(logbook, 2).trials.tried, 2);
    duru_logbook_free(logbook);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(practice_adapts),
        cmocka_unit_test(a_test_finds_the_span),
        cmocka_unit_test(practice_climbs_from_laps_to_rounds),
        cmocka_unit_test(a_test_passes_six_rounds_in_29_trials),
        cmocka_unit_test(two_tests_at_once_are_both_kept),
        cmocka_unit_test(trials_are_exported),
        cmocka_unit_test(the_first_format_reads_and_writes_alike),
        cmocka_unit_test(any_damage_is_noticed),
        cmocka_unit_test(merging_loses_nothing_and_doubles_nothing),
        cmocka_unit_test(the_oldest_test_makes_room),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
