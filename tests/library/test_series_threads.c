/* Matches and simulations, through the public headers alone. */
#include "duru/duru.h"
#include "support/test.h"

#include <math.h>

static duru_match *new_match(const char *spec, const char *first, const char *second) {
    duru_game *start = test_game(spec, NULL, "");
    duru_match *match = NULL;
    assert_int_equal(duru_match_new(start, &match, NULL), DURU_OK);
    duru_game_free(start);
    duru_match_settings_of(match)->players[0] = first;
    duru_match_settings_of(match)->players[1] = second;
    return match;
}

static duru_simulation *new_simulation(const char *spec, const char *level) {
    duru_game *start = test_game(spec, NULL, "");
    duru_simulation *simulation = NULL;
    assert_int_equal(duru_simulation_new(start, &simulation, NULL), DURU_OK);
    duru_game_free(start);
    duru_simulation_settings_of(simulation)->level = level;
    return simulation;
}

static duru_status expect_in_order(void *context, const duru_match_game *game, duru_error *error) {
    (void)error;
    uint64_t *seen = context;
    assert_int_equal(game->number, ++*seen);
    assert_string_equal(duru_record_tag(game->record, *seen % 2 ? "South" : "North"),
                        "duru level 3");
    return DURU_OK;
}

static void threads_have_no_bearing_on_a_match(void **state) {
    (void)state;
    duru_match *match = new_match("kalah", "3", "1");
    duru_match_settings *settings = duru_match_settings_of(match);
    const duru_match_result *result = duru_match_result_of(match);
    double llr[2];
    for (int i = 0; i < 2; i++) {
        uint64_t seen = 0;
        settings->games = 2000;
        settings->sprt = true;
        settings->threads = 1 + 3 * i;
        settings->take_game = expect_in_order;
        settings->context = &seen;
        assert_int_equal(duru_match_run(match, NULL), DURU_OK);
        assert_int_equal(result->verdict, DURU_SPRT_H1);
        assert_true(seen == result->games && seen < 2000);
        llr[i] = result->llr;
    }
    assert_true(llr[0] == llr[1]);
    duru_match_free(match);
}

static bool stop_before_long(void *calls, const char *stage, uint64_t done, uint64_t total) {
    (void)stage, (void)done, (void)total;
    return ++*(int *)calls < 50;
}

/* Neither run could finish its first move. */
static void a_stop_does_not_wait_for_the_move(void **state) {
    (void)state;
    int calls = 0;
    duru_match *match = new_match("kalawacki", "max", "max");
    duru_match_settings_of(match)->seconds = 1e6;
    duru_match_settings_of(match)->progress = (duru_progress){stop_before_long, &calls};
    assert_int_equal(duru_match_run(match, NULL), DURU_STOPPED);
    assert_int_equal(duru_match_result_of(match)->games, 0);
    duru_match_free(match);

    calls = 0;
    duru_simulation *simulation = new_simulation("kalawacki", "max");
    duru_simulation_settings_of(simulation)->nodes = UINT64_MAX / 2;
    duru_simulation_settings_of(simulation)->threads = 2;
    duru_simulation_settings_of(simulation)->progress = (duru_progress){stop_before_long, &calls};
    assert_int_equal(duru_simulation_run(simulation, NULL), DURU_STOPPED);
    assert_int_equal(duru_simulation_games(simulation), 0);
    duru_simulation_free(simulation);
}

/* Two runs of one game differ by nothing, so 95 intervals in 100 should hold 0. */
static void a_difference_has_a_true_interval(void **state) {
    (void)state;
    duru_simulation *runs[] = {new_simulation("kalah:pits=3,seeds=2", "random"),
                               new_simulation("kalah:pits=3,seeds=2", "random")};
    int held = 0;
    for (uint64_t seed = 0; seed < 400; seed++) {
        duru_simulation_settings_of(runs[seed % 2])->games = 60;
        duru_simulation_settings_of(runs[seed % 2])->seed = seed;
        assert_int_equal(duru_simulation_run(runs[seed % 2], NULL), DURU_OK);
        const duru_estimate plies =
            duru_simulation_difference(runs[0], runs[1], DURU_MEASURE_PLIES);
        held += seed % 2 && plies.low < 0 && plies.high > 0;
    }
    assert_in_range(held, 180, 198);
    duru_simulation_free(runs[0]);
    duru_simulation_free(runs[1]);
}

static void more_games_than_can_wait_at_once_are_all_counted(void **state) {
    (void)state;
    duru_simulation *simulation = new_simulation("kalah:pits=2,seeds=1", "random");
    duru_simulation_settings_of(simulation)->games = 7000;
    duru_simulation_settings_of(simulation)->threads = 3;
    assert_int_equal(duru_simulation_run(simulation, NULL), DURU_OK);
    assert_int_equal(duru_simulation_games(simulation), 7000);
    assert_null(duru_simulation_subject(simulation, DURU_TOPIC_ACTIONS, 0));
    assert_null(duru_simulation_subject(simulation, (duru_topic)9, 0));
    assert_true(isnan(duru_simulation_estimate(simulation, DURU_TOPIC_GAME, 0, 99).mean));
    duru_simulation_free(simulation);
}

static void bad_settings_are_refused(void **state) {
    (void)state;
    duru_match *match = new_match("kalah", "1", "2");
    duru_match_settings *settings = duru_match_settings_of(match);
    const duru_match_settings good = *settings;
    duru_match_settings bad[] = {good, good, good, good, good, good, good, good};
    bad[0].players[1] = "true"; /* a command is not run unless programs were asked for */
    bad[1].players[0] = NULL;
    bad[2].games = 3;
    bad[3].seconds = 0;
    bad[4].seconds = NAN;
    bad[5].timeout = -1;
    bad[6].max_plies = 0;
    bad[7].alpha = 1;
    for (size_t i = 0; i < sizeof bad / sizeof *bad; i++) {
        *settings = bad[i];
        assert_int_equal(duru_match_run(match, NULL), DURU_BAD_INPUT);
    }
    duru_match_free(match);
    assert_int_equal(duru_match_new(NULL, &match, NULL), DURU_BAD_INPUT);
    assert_int_equal(duru_match_run(NULL, NULL), DURU_BAD_INPUT);

    duru_simulation *simulation = new_simulation("kalah", NULL);
    assert_int_equal(duru_simulation_run(simulation, NULL), DURU_BAD_INPUT);
    duru_simulation_free(simulation);
    assert_int_equal(duru_simulation_run(NULL, NULL), DURU_BAD_INPUT);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(threads_have_no_bearing_on_a_match),
        cmocka_unit_test(a_stop_does_not_wait_for_the_move),
        cmocka_unit_test(a_difference_has_a_true_interval),
        cmocka_unit_test(more_games_than_can_wait_at_once_are_all_counted),
        cmocka_unit_test(bad_settings_are_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
