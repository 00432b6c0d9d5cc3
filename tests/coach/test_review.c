#include "base/random.h"
#include "duru/review.h"
#include "duru/words.h"
#include "support/test.h"

#include <stdlib.h>
#include <string.h>

/* These games are proved in milliseconds. The time is only for a slow machine. */
static const double ample = 200;

static duru_engine *engine;

static int set_up(void **state) {
    (void)state;
    duru_status status = duru_engine_new(&engine, NULL);
    duru_engine_set_threads(engine, 1);
    duru_engine_set_memory(engine, 16 << 20);
    return (int)status;
}

static int tear_down(void **state) {
    (void)state;
    duru_engine_free(engine);
    return 0;
}

static duru_review *review_of(const duru_game *game, size_t first_ply, double seconds) {
    duru_review *review = NULL;
    assert_int_equal(duru_review_new(game, first_ply, seconds, &review, NULL), DURU_OK);
    while (!duru_review_is_done(review)) {
        assert_int_equal(duru_review_run(review, engine, 0.001, NULL), DURU_OK);
    }
    assert_null(duru_review_judgement(review, duru_game_ply(game) - first_ply));
    return review;
}

static duru_game *random_game(const char *spec, const char *position, uint64_t seed, size_t plies) {
    duru_game *game = test_game(spec, position, "");
    random_stream random = random_from(seed, 0);
    while (duru_game_ply(game) < plies && duru_game_move_count(game) > 0) {
        const size_t pick = random_below(&random, (uint32_t)duru_game_move_count(game));
        char move[DURU_MOVE_SIZE];
        memcpy(move, duru_game_move(game, pick)->text, sizeof move);
        assert_int_equal(duru_game_play_seeded(game, move, seed, NULL), DURU_OK);
    }
    return game;
}

/* For the side that makes `move`. */
static duru_value value_after(const duru_tables *tables, const duru_game *game, const char *move) {
    duru_game *after = NULL;
    duru_value value = DURU_UNKNOWN;
    assert_int_equal(duru_game_copy(game, &after, NULL), DURU_OK);
    test_play(after, move);
    assert_int_equal(duru_tables_value(tables, after, &value, NULL), DURU_OK);
    duru_game_free(after);
    return (duru_value)(DURU_WIN + DURU_LOSS - value);
}

static void hawalis_judgements_agree_with_the_tables(void **state) {
    (void)state;
    duru_tables *tables = NULL;
    assert_int_equal(duru_tables_new("hawalis:columns=3", &tables, NULL), DURU_OK);
    assert_int_equal(duru_tables_extend(tables, 12, NULL, NULL), DURU_OK);
    size_t moves = 0;
    size_t mistakes = 0;
    for (uint64_t seed = 0; moves < 1000; seed++) {
        duru_game *game = random_game("hawalis", "2,0,2,1,1,0/0,3,0,2,0,1 s", seed, 4 + seed % 20);
        duru_review *review = review_of(game, 0, ample);
        while (duru_game_undo(game)) {
            const duru_judgement *judged = duru_review_judgement(review, duru_game_ply(game));
            duru_value before = DURU_UNKNOWN;
            assert_int_equal(duru_tables_value(tables, game, &before, NULL), DURU_OK);
            const duru_value after = value_after(tables, game, judged->move);
            assert_int_equal(judged->before.value, before);
            assert_int_equal(judged->after.value, after);
            assert_int_equal(value_after(tables, game, judged->best), before);
            assert_int_equal(judged->mistake, after != before);
            assert_int_equal(judged->remark != DURU_REMARK_NONE, judged->mistake);
            mistakes += judged->mistake;
            moves++;
        }
        duru_review_free(review);
        duru_game_free(game);
    }
    assert_true(mistakes > 50);
    duru_tables_free(tables);
}

static void an_estimate_is_never_a_mistake(void **state) {
    (void)state;
    static const char *const specs[] = {"hawalis:columns=8", "kalah:pits=9,seeds=9", "kalawacki"};
    for (size_t i = 0; i < COUNT_OF(specs); i++) {
        duru_game *game = random_game(specs[i], NULL, 1, 3);
        duru_review *review = review_of(game, 0, 0.002);
        const duru_judgement *judged = duru_review_judgement(review, 1);
        assert_false(judged->before.proved || judged->mistake);
        assert_int_equal(judged->before.value, DURU_UNKNOWN);
        assert_true(judged->lost_by_choice >= 0);
        assert_int_equal(duru_review_totals_of(review, DURU_SOUTH).mistakes, 0);
        duru_review_free(review);
        duru_game_free(game);
    }
}

static void kalah_tells_a_smaller_win_from_a_lost_one(void **state) {
    (void)state;
    /* 6 5 6 wins by 2; 5 first only draws. With more in store, it merely wins by less. */
    duru_game *game = test_game("kalah", "0,0,0,0,2,1,22/0,3,0,0,0,0,20 s", "5 6");
    duru_review *review = review_of(game, 0, ample);
    const duru_judgement *judged = duru_review_judgement(review, 0);
    assert_int_equal(judged->remark, DURU_REMARK_WIN_TO_DRAW);
    assert_string_equal(judged->best, "6");
    assert_true(judged->mistake);
    assert_false(duru_review_judgement(review, 1)->mistake);
    duru_review_free(review);
    duru_game_free(game);

    game = test_game("kalah", "0,0,0,0,2,1,30/0,3,0,0,0,0,12 s", "5 6");
    review = review_of(game, 0, ample);
    assert_false(duru_review_judgement(review, 0)->mistake);
    assert_float_equal(duru_review_judgement(review, 0)->lost_by_choice, 2, 1e-9);
    duru_review_free(review);
    duru_game_free(game);
}

/* South's only move lands a soldier, and ends the game. On a 1 he takes North's lead with him. */
static void kalawacki_parts_the_die_from_the_choice(void **state) {
    (void)state;
    static const char position[] = "-,-,-,-,-,DS,10/CCC,-,-,-,-,-,9 s";
    duru_game *game = test_game("kalawacki", position, "6:1");
    duru_review *review = review_of(game, 0, ample);
    const duru_judgement *judged = duru_review_judgement(review, 0);
    assert_int_equal(judged->remark, DURU_REMARK_LUCKY);
    assert_float_equal(judged->after.score, 1.0 / 6, 1e-6);
    assert_float_equal(judged->lost_by_choice, 0, 1e-9);
    assert_float_equal(judged->lost_to_die, -5.0 / 6, 1e-6);
    char words[DURU_WORDS_SIZE];
    assert_string_equal(duru_judgement_explain(judged, DURU_KALAWACKI, words, sizeof words),
                        "The die raises South's chances to 100%.");
    duru_review_free(review);
    duru_game_free(game);
}

/* 6 5 6 wins for certain. After 5, only the soldier's 1 or 3 turns a draw into a win. */
static void kalawacki_blames_the_choice_that_needs_the_die(void **state) {
    (void)state;
    duru_game *game = test_game("kalawacki", "-,-,-,-,SS,D,22/CCC,-,-,-,-,-,20 s", "5 6:4");
    duru_review *review = review_of(game, 0, ample);
    const duru_judgement *judged = duru_review_judgement(review, 0);
    assert_true(judged->mistake);
    assert_int_equal(judged->remark, DURU_REMARK_COSTLY);
    assert_string_equal(judged->best, "6");
    const duru_review_totals totals = duru_review_totals_of(review, DURU_SOUTH);
    assert_float_equal(totals.lost_by_choice, 1.0 / 3, 1e-6);
    assert_float_equal(totals.lost_to_die, 1.0 / 6, 1e-6);
    duru_review_free(review);
    duru_game_free(game);
}

static const char endgame[] = "0,0,0,0,0,1,0,1,0,0,0,0,0,0/0,0,0,0,0,0,0,0,0,0,0,1,0,0 s";

static void a_resignation_proves_nothing(void **state) {
    (void)state;
    duru_game *game = test_game("hawalis", endgame, "f");
    assert_int_equal(duru_game_declare(game, DURU_NORTH_WON, NULL), DURU_OK);
    duru_review *review = review_of(game, 0, ample);
    assert_int_equal(duru_review_judgement(review, 0)->after.value, DURU_WIN);
    duru_review_free(review);
    duru_game_free(game);
}

static void an_endless_move_is_a_loss(void **state) {
    (void)state;
    duru_game *game =
        test_game("hawalis", "2,0,1,0,1,0,1,0,1,0,1,0,2,1/0,0,0,0,0,0,0,0,0,0,0,0,0,1 s", "a");
    duru_review *review = review_of(game, 0, ample);
    assert_int_equal(duru_review_judgement(review, 0)->remark, DURU_REMARK_WIN_TO_LOSS);
    duru_review_free(review);
    duru_game_free(game);
}

static char *annotated(const duru_review *review, duru_record *record) {
    const char *text = NULL;
    assert_int_equal(duru_review_annotate(review, record, NULL), DURU_OK);
    assert_int_equal(duru_record_write(record, &text, NULL), DURU_OK);
    return strdup(text);
}

static void annotating_keeps_peoples_notes_and_replaces_its_own(void **state) {
    (void)state;
    duru_game *game = test_game("hawalis", endgame, "h L");
    duru_review *review = review_of(game, 0, ample);
    duru_record *record = NULL;
    assert_int_equal(duru_record_new(game, &record, NULL), DURU_OK);
    assert_int_equal(duru_record_add_note(record, 1, DURU_NOTE_COMMENT, "bold", NULL), DURU_OK);
    assert_int_equal(duru_record_add_note(record, 2, DURU_NOTE_MARK, "!", NULL), DURU_OK);
    char *once = annotated(review, record);
    char *twice = annotated(review, record);
    assert_string_equal(once, twice);
    assert_string_equal(duru_record_note(record, 1, 0)->text, "bold");
    assert_string_equal(duru_record_note(record, 1, 1)->text, "??");
    assert_contains(duru_record_note(record, 1, 2)->text, "South was winning with f.");
    assert_string_equal(duru_record_note(record, 2, 0)->text, "!");

    duru_game_undo(game);
    assert_int_equal(duru_record_set_game(record, game, NULL), DURU_OK);
    assert_int_equal(duru_review_annotate(review, record, NULL), DURU_BAD_INPUT);
    free(once);
    free(twice);
    duru_record_free(record);
    duru_review_free(review);
    duru_game_free(game);
}

static void it_may_begin_at_any_ply(void **state) {
    (void)state;
    duru_game *game = test_game("hawalis", endgame, "f L h");
    duru_review *review = review_of(game, 2, ample);
    assert_int_equal(duru_review_judgement(review, 0)->ply, 2);
    assert_string_equal(duru_review_judgement(review, 0)->move, "h");
    duru_review_free(review);
    duru_review_free(review_of(game, 3, ample));
    assert_int_equal(duru_review_new(game, 4, 0, &review, NULL), DURU_BAD_INPUT);
    duru_game_free(game);
}

/* A prover's shortest turn is thousands of nodes, and a thousand of those overrun a second. */
static void a_review_that_is_out_of_time_only_glances(void **state) {
    (void)state;
    static const char *const specs[] = {"hawalis", "kalah:pits=12,seeds=12", "kalawacki"};
    for (size_t i = 0; i < COUNT_OF(specs); i++) {
        duru_game *game = random_game(specs[i], NULL, 1, 12);
        duru_review *review = review_of(game, 4, 1e-9);
        assert_non_null(duru_review_judgement(review, 7));
        assert_int_equal(duru_engine_depth(engine), 1);
        assert_in_range(duru_engine_nodes(engine), 1, 200);
        duru_review_free(review);
        duru_game_free(game);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(hawalis_judgements_agree_with_the_tables),
        cmocka_unit_test(an_estimate_is_never_a_mistake),
        cmocka_unit_test(kalah_tells_a_smaller_win_from_a_lost_one),
        cmocka_unit_test(kalawacki_parts_the_die_from_the_choice),
        cmocka_unit_test(kalawacki_blames_the_choice_that_needs_the_die),
        cmocka_unit_test(a_resignation_proves_nothing),
        cmocka_unit_test(an_endless_move_is_a_loss),
        cmocka_unit_test(annotating_keeps_peoples_notes_and_replaces_its_own),
        cmocka_unit_test(it_may_begin_at_any_ply),
        cmocka_unit_test(a_review_that_is_out_of_time_only_glances),
    };
    return cmocka_run_group_tests(tests, set_up, tear_down);
}
