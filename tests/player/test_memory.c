/* A limit on memory holds however many threads are asked for. Each job runs in a process of its
 * own, so that the system can say how much it took. */
#include "duru/engine.h"
#include "duru/solve.h"
#include "support/test.h"

#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

enum { LIMIT = 16 << 20, THREADS = 128, NODES = 300000 };

typedef bool job(const duru_game *game, int threads, uint64_t nodes);

static bool solve(const duru_game *game, int threads, uint64_t nodes) {
    duru_solver *solver = NULL;
    const duru_solution *solution = NULL;
    duru_solver_new(&solver, NULL);
    duru_solver_set_threads(solver, threads);
    duru_solver_set_memory(solver, LIMIT);
    duru_solver_set_limits(solver, 0, nodes);
    return duru_solve(solver, game, DURU_SOLVE_POSITION, &solution, NULL) == DURU_OK;
}

static bool analyse(const duru_game *game, int threads, uint64_t nodes) {
    duru_engine *engine = NULL;
    duru_engine_new(&engine, NULL);
    duru_engine_set_threads(engine, threads);
    duru_engine_set_memory(engine, LIMIT);
    return duru_engine_start(engine, game, DURU_GOAL_MOVE, NULL) == DURU_OK &&
           duru_engine_run(engine, 0, nodes, 0) == DURU_STOP_LIMIT;
}

static long peak_bytes(job *run, const duru_game *game, int threads, uint64_t nodes) {
    const pid_t child = fork();
    if (child == 0) {
        _exit(!run(game, threads, nodes));
    }
    int status = 1;
    struct rusage usage = {0};
    assert_int_equal(wait4(child, &status, 0, &usage), child);
    assert_int_equal(status, 0);
    return usage.ru_maxrss * 1024;
}

static void many_threads_keep_to_the_limit(void **state) {
    (void)state;
#if defined(__has_feature)
#if __has_feature(address_sanitizer) || __has_feature(thread_sanitizer)
    skip(); /* their own memory would be counted */
#endif
#endif
    job *const jobs[] = {solve, analyse};
    const char *const specs[] = {"hawalis:columns=8", "kalah:seeds=6"};
    const char *const moves[] = {"a", "2"}; /* since a solved start needs no search */
    for (size_t i = 0; i < COUNT_OF(jobs) * COUNT_OF(specs); i++) {
        job *run = jobs[i % COUNT_OF(jobs)];
        duru_game *game = test_game(specs[i / COUNT_OF(jobs)], NULL, moves[i / COUNT_OF(jobs)]);
        const long at_rest = peak_bytes(run, game, 1, 1);
        assert_in_range(peak_bytes(run, game, THREADS, NODES), 0, at_rest + LIMIT);
        duru_game_free(game);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(many_threads_keep_to_the_limit)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
