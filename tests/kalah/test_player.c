/* Kalah at full strength, and its book. */
#include "duru/engine.h"
#include "games/kalah/solve/book_build.h"
#include "kalah/minimax.h"

#include <stdlib.h>

static void run_in_slices(duru_engine *engine, const duru_game *game, duru_goal goal) {
    assert_int_equal(duru_engine_start(engine, game, goal, NULL), DURU_OK);
    while (duru_engine_run(engine, 0, 200, 0) == DURU_STOP_LIMIT) {
    }
}

static void check_play(duru_game *game, void *engine) {
    run_in_slices(engine, game, DURU_GOAL_MOVE);
    assert_int_equal(minimax_margin(game, duru_engine_best(engine)), minimax_margin(game, NULL));
    run_in_slices(engine, game, DURU_GOAL_ANALYSIS);
    assert_int_equal(duru_engine_line_count(engine), duru_game_move_count(game));
    for (size_t i = 0; i < duru_engine_line_count(engine); i++) {
        const duru_line *line = duru_engine_line(engine, i);
        assert_true(line->proved);
        assert_float_equal(line->score, minimax_margin(game, line->move), 0);
    }
}

static duru_engine *new_engine(void) {
    duru_engine *engine = NULL;
    assert_int_equal(duru_engine_new(&engine, NULL), DURU_OK);
    duru_engine_set_threads(engine, 1);
    return engine;
}

static void agrees_with_minimax(void **state) {
    (void)state;
    duru_engine *engine = new_engine();
    for_small_boards(check_play, engine);
    duru_engine_free(engine);
}

static void proves_a_whole_game_in_slices(void **state) {
    (void)state;
    duru_engine *engine = new_engine();
    duru_game *game = test_game("kalah:pits=5,seeds=3,capture=empty", NULL, "");
    run_in_slices(engine, game, DURU_GOAL_MOVE);
    assert_int_equal(duru_engine_line(engine, 0)->value, DURU_WIN);
    assert_float_equal(duru_engine_line(engine, 0)->score, 8, 0);
    duru_game_free(game);
    duru_engine_free(engine);
}

static void the_built_in_book_is_sound_and_opens_the_game(void **state) {
    extern const unsigned char data_kalah_book[];
    extern const size_t data_kalah_book_size;
    (void)state;
    kalah_book book;
    assert_int_equal(kalah_book_read(data_kalah_book, data_kalah_book_size, &book, NULL), DURU_OK);
    duru_engine *engine = new_engine();
    duru_game *game = test_game("kalah", NULL, "");
    assert_int_equal(duru_engine_start(engine, game, DURU_GOAL_ANALYSIS, NULL), DURU_OK);
    assert_int_equal(duru_engine_run(engine, 0, 1, 0), DURU_STOP_DONE);
    assert_string_equal(duru_engine_best(engine), "3");
    assert_float_equal(duru_engine_line(engine, 0)->score, 8, 0);
    duru_game_free(game);
    game = test_game("kalah:capture=empty", NULL, "");
    assert_int_equal(duru_engine_start(engine, game, DURU_GOAL_MOVE, NULL), DURU_OK);
    assert_int_equal(duru_engine_run(engine, 0, 1, 0), DURU_STOP_LIMIT);
    duru_game_free(game);
    duru_engine_free(engine);
}

static void a_book_with_a_wrong_share_fails_its_check(void **state) {
    (void)state;
    game_spec spec;
    kalah_prover_setup setup = {.threads = 1, .memory = 1 << 24};
    assert_int_equal(spec_read("kalah:pits=3,seeds=3", &spec, NULL), DURU_OK);
    assert_int_equal(duru_tables_new("kalah:pits=3", &setup.tables, NULL), DURU_OK);
    kalah_prover *prover = kalah_prover_new(&setup);
    const duru_progress silent = {0};
    void *bytes = NULL;
    size_t size = 0;
    kalah_book book;
    duru_error error;
    assert_int_equal(kalah_book_build(prover, &spec, 10, silent, &bytes, &size, NULL), DURU_OK);
    assert_int_equal(kalah_book_read(bytes, size, &book, NULL), DURU_OK);
    assert_int_equal(kalah_book_verify(prover, &book, silent, NULL), DURU_OK);
    ((uint8_t *)bytes)[sizeof book.header] ^= 1 << 4;
    assert_int_equal(kalah_book_verify(prover, &book, silent, &error), DURU_DAMAGED);
    assert_contains(error.message, "is wrong about");
    assert_int_equal(kalah_book_read(bytes, size, &book, NULL), DURU_DAMAGED);
    free(bytes);
    kalah_prover_free(prover);
    duru_tables_free(setup.tables);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(agrees_with_minimax),
        cmocka_unit_test(proves_a_whole_game_in_slices),
        cmocka_unit_test(the_built_in_book_is_sound_and_opens_the_game),
        cmocka_unit_test(a_book_with_a_wrong_share_fails_its_check),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
