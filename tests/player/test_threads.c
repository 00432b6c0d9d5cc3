/* Stopping an engine from another thread, and a match on several. */
#include "duru/engine.h"
#include "platform/threads.h"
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

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(another_thread_stops_a_run),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
