/* Separate handles are safe on separate threads: each kind is used on several at once, through the
 * public API alone, and must give what it gives on one. */
#include "base/text.h"
#include "duru/duru.h"
#include "support/test.h"

#include <pthread.h>
#include <string.h>

enum { THREADS = 3, MEMORY = 16 << 20, PLIES = 6 };

/* cmocka's assertions are for the main thread, so each job writes down what it saw. */
typedef struct {
    text_buffer seen;
    duru_error error;
} report;

static bool play_and_record(const char *spec, report *out) {
    duru_game *game = NULL;
    duru_engine *engine = NULL;
    duru_record *record = NULL;
    duru_record *read = NULL;
    duru_record_reader *reader = NULL;
    const char *text = "";
    duru_error *error = &out->error;
    bool ok = !duru_game_new(spec, NULL, &game, error) && !duru_engine_new(&engine, error) &&
              !duru_engine_set_level(engine, "2", error);
    while (ok && duru_game_ply(game) < PLIES) {
        ok = !duru_engine_start(engine, game, DURU_GOAL_MOVE, error) &&
             duru_engine_run(engine, 0, 0, 0) == DURU_STOP_DONE &&
             !duru_game_play_seeded(game, duru_engine_best(engine), 1, error);
    }
    ok = ok && !duru_record_new(game, &record, error) && !duru_record_write(record, &text, error) &&
         !duru_record_reader_from_memory(text, strlen(text), NULL, &reader, error) &&
         !duru_record_read(reader, &read, error) && !duru_record_write(read, &text, error);
    text_append(&out->seen, text);
    duru_record_reader_free(reader);
    duru_record_free(read);
    duru_record_free(record);
    duru_engine_free(engine);
    duru_game_free(game);
    return ok;
}

static bool solve(const char *spec, const char *position, report *out) {
    duru_game *game = NULL;
    duru_solver *solver = NULL;
    const duru_solution *solution = NULL;
    bool ok = !duru_game_new(spec, position, &game, &out->error) &&
              !duru_solver_new(&solver, &out->error);
    if (ok) {
        duru_solver_set_threads(solver, 1);
        duru_solver_set_memory(solver, MEMORY);
        ok = !duru_solve(solver, game, DURU_SOLVE_POSITION, &solution, &out->error) &&
             solution->result->proved;
    }
    if (ok) {
        text_printf(&out->seen, "%f %s\n", solution->result->expected, solution->result->moves[0]);
    }
    duru_solver_free(solver);
    duru_game_free(game);
    return ok;
}

/* The handles are separate, and the files are the same. */
static bool count_tables(report *out) {
    duru_tables *tables = NULL;
    const bool ok = !duru_tables_open("hawalis:columns=4", "formats/table", &tables, &out->error) &&
                    !duru_tables_extend(tables, 5, NULL, &out->error) &&
                    !duru_tables_count(tables, 3, NULL, &out->error);
    for (size_t i = 0; ok && duru_tables_class(tables, i); i++) {
        text_append_number(&out->seen, duru_tables_class(tables, i)->wins);
    }
    duru_tables_free(tables);
    return ok;
}

static bool train(report *out) {
    duru_lap_trial trial = {.test = 1};
    duru_game *game = NULL;
    duru_logbook *logbook = NULL;
    const char *text = "";
    duru_error *error = &out->error;
    const bool ok = !duru_laps_pose(1, 1, &trial.problem, &game, error) &&
                    !duru_trial_answer_ends(&trial, "a", error) &&
                    !duru_logbook_new(&logbook, error) &&
                    !duru_logbook_add_trial(logbook, &trial, error) &&
                    !duru_logbook_write_csv(logbook, 0, &text, error);
    text_append(&out->seen, text);
    duru_logbook_free(logbook);
    duru_game_free(game);
    return ok;
}

/* Returns NULL if anything failed. */
static void *use_everything(void *out) {
    const bool ok = play_and_record("hawalis", out) && play_and_record("kalah", out) &&
                    play_and_record("kalawacki", out) && solve("hawalis:columns=2", NULL, out) &&
                    solve("kalah:pits=3,seeds=2", NULL, out) &&
                    solve("kalawacki", "-,-,-,-,-,SC,35/-,-,-,-,D,-,34 s", out) &&
                    count_tables(out) && train(out);
    return ok ? out : NULL;
}

/* The threads go first, or anything that is set up on first use would be ready for them. */
static void threads_see_what_one_alone_does(void **state) {
    (void)state;
    pthread_t threads[THREADS];
    report reports[THREADS] = {0};
    void *outcomes[THREADS];
    for (int i = 0; i < THREADS; i++) {
        assert_int_equal(pthread_create(&threads[i], NULL, use_everything, &reports[i]), 0);
    }
    for (int i = 0; i < THREADS; i++) {
        assert_int_equal(pthread_join(threads[i], &outcomes[i]), 0);
    }
    report alone = {0};
    if (!use_everything(&alone)) {
        fail_msg("%s", alone.error.message);
    }
    for (int i = 0; i < THREADS; i++) {
        assert_non_null(outcomes[i]);
        assert_string_equal(text_string(&reports[i].seen), text_string(&alone.seen));
        text_free(&reports[i].seen);
    }
    text_free(&alone.seen);
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(threads_see_what_one_alone_does)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
