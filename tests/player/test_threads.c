/* Stopping an engine from another thread, and a match on several. */
#include "platform/threads.h"
#include "player/match/match.h"
#include "support/test.h"

#include <time.h>

typedef struct {
    duru_engine *engine;
    duru_stop outcome;
} errand;

static void think_or_stop(void *context, int worker) {
    errand *job = context;
    if (worker == 0) {
        job->outcome = duru_engine_run(job->engine, 100, 0, 0);
    } else {
        nanosleep(&(struct timespec){.tv_nsec = 20000000}, NULL);
        duru_engine_stop(job->engine);
    }
}

static void another_thread_stops_a_run(void **state) {
    (void)state;
    static const char *const specs[] = {"hawalis:columns=8", "kalah:seeds=6", "kalawacki"};
    errand job = {0};
    assert_int_equal(duru_engine_new(&job.engine, NULL), DURU_OK);
    duru_engine_set_threads(job.engine, 3);
    for (size_t i = 0; i < COUNT_OF(specs); i++) {
        duru_game *game = test_game(specs[i], NULL, "");
        assert_int_equal(duru_engine_start(job.engine, game, DURU_GOAL_ANALYSIS, NULL), DURU_OK);
        duru_game_free(game);
        threads_run(2, think_or_stop, &job);
        assert_int_equal(job.outcome, DURU_STOP_REQUEST);
        assert_non_null(duru_engine_best(job.engine));
        uint64_t nodes = duru_engine_nodes(job.engine);
        assert_int_equal(duru_engine_run(job.engine, 0, 5000, 0), DURU_STOP_LIMIT);
        assert_true(duru_engine_nodes(job.engine) > nodes);
    }
    duru_engine_free(job.engine);
}

static duru_status expect_in_order(void *context, const match_game *game, duru_error *error) {
    (void)error;
    uint64_t *seen = context;
    assert_int_equal(game->number, ++*seen);
    assert_int_equal(game->south, (game->number - 1) % 2);
    return DURU_OK;
}

static void threads_have_no_bearing_on_a_match(void **state) {
    (void)state;
    duru_game *start = test_game("kalah", NULL, "");
    match_totals totals[2];
    for (int i = 0; i < 2; i++) {
        uint64_t seen = 0;
        match_settings settings = {.start = start,
                                   .players = {"3", "1"},
                                   .pairs = 1000,
                                   .opening_plies = 2,
                                   .max_plies = 1000,
                                   .threads = 1 + 3 * i,
                                   .sprt = &(sprt_settings){0, 30, 0.05, 0.05},
                                   .take_game = expect_in_order,
                                   .context = &seen};
        assert_int_equal(match_run(&settings, &totals[i], NULL), DURU_OK);
        assert_int_equal(sprt_judge(settings.sprt, &totals[i].pairs).verdict, SPRT_H1);
        assert_int_equal(seen, match_games(&totals[i]));
        assert_true(seen < 2000);
    }
    assert_memory_equal(&totals[0], &totals[1], sizeof *totals);
    duru_game_free(start);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(another_thread_stops_a_run),
        cmocka_unit_test(threads_have_no_bearing_on_a_match),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
