/* Making, changing and writing records. */
#include "record/reading.h"
#include "support/test.h"

#include "base/random.h"

#include <string.h>

static const char *written(duru_record *record) {
    const char *text = NULL;
    assert_int_equal(duru_record_write(record, &text, NULL), DURU_OK);
    return text;
}

static const char *moves_of(duru_record *record) {
    return strstr(written(record), "\n\n") + 2;
}

static void tags_and_notes_survive(void **state) {
    (void)state;
    static const char text[] =
        "[Game \"kalawacki\"]\n[Venue \"مطرح, \\\"the\\\" Corniche \\\\ “x”]\"]\n[Result \"*\"]\n"
        "[ملاحظة \"\"]\n\n"
        "{start} 1. 1!? $14 2:5 {a comment; (1-0} (2. 3:1 {or )} (4:4)) 3:1??\n"
        "{two\n[Game \"lines\"]\n} 2. 4:6 *\n";
    duru_record *record = read_one_record(text);
    assert_string_equal(written(record), text);
    assert_string_equal(duru_record_tag(record, "VENUE"), "مطرح, \"the\" Corniche \\ “x”]");
    assert_int_equal(duru_record_tag_count(record), 4);
    assert_string_equal(duru_record_tag_name(record, 1), "Venue");
    assert_int_equal(duru_record_note_count(record, 2), 2);
    assert_int_equal(duru_record_note(record, 2, 1)->type, DURU_NOTE_VARIATION);
    assert_string_equal(duru_record_note(record, 2, 1)->text, "2. 3:1 {or )} (4:4)");
    assert_null(duru_record_note(record, 4, 0));
    duru_record_free(record);
}

static void added_text_stays_text(void **state) {
    (void)state;
    duru_record *record = read_one_record("[Game \"kalah\"] 3 1");
    assert_int_equal(duru_record_set_tag(record, "south", "A\"]\n[Result \"1-0\\", NULL), DURU_OK);
    assert_int_equal(duru_record_add_note(record, 1, DURU_NOTE_COMMENT, "} 2 {\033", NULL),
                     DURU_OK);
    assert_int_equal(duru_record_add_note(record, 1, DURU_NOTE_VARIATION, "2 {x}", NULL), DURU_OK);
    assert_int_equal(duru_record_add_note(record, 1, DURU_NOTE_MARK, "?!", NULL), DURU_OK);
    assert_string_equal(
        written(record),
        "[Game \"kalah\"]\n[South \"A\\\"] [Result \\\"1-0\\\\\"]\n[Result \"*\"]\n\n"
        "1. 3?! {) 2 ( } (2 {x}) 1 *\n");
    duru_record *again = read_one_record(written(record));
    assert_string_equal(written(again), written(record));
    duru_record_free(again);

    duru_record_remove_note(record, 1, 0);
    assert_int_equal(duru_record_set_tag(record, "SOUTH", NULL, NULL), DURU_OK);
    assert_string_equal(written(record),
                        "[Game \"kalah\"]\n[Result \"*\"]\n\n1. 3?! (2 {x}) 1 *\n");
    duru_record_free(record);
}

static void bad_additions_change_nothing(void **state) {
    (void)state;
    static const struct {
        size_t ply;
        duru_note_type type;
        const char *text;
    } notes[] = {
        {0, DURU_NOTE_MARK, "!"},           {1, DURU_NOTE_MARK, "! 2"},
        {2, DURU_NOTE_COMMENT, "too late"}, {1, DURU_NOTE_VARIATION, "2) 1 ("},
        {1, DURU_NOTE_VARIATION, "2 {"},    {1, DURU_NOTE_VARIATION, "[Game \"kalah\"]"},
    };
    duru_record *record = read_one_record("[Game \"kalah\"] 3");
    for (size_t i = 0; i < COUNT_OF(notes); i++) {
        assert_int_equal(
            duru_record_add_note(record, notes[i].ply, notes[i].type, notes[i].text, NULL),
            DURU_BAD_INPUT);
    }
    assert_int_equal(duru_record_set_tag(record, "result", "1-0", NULL), DURU_BAD_INPUT);
    assert_int_equal(duru_record_set_tag(record, "Two words", "", NULL), DURU_BAD_INPUT);
    assert_string_equal(written(record), "[Game \"kalah\"]\n[Result \"*\"]\n\n1. 3 *\n");
    duru_record_free(record);
}

static void notes_follow_the_moves_that_stay(void **state) {
    (void)state;
    duru_record *record = read_one_record("[Game \"kalah\"] 3 {a} 1 {b}");
    duru_game *game = NULL;
    assert_int_equal(duru_game_copy(duru_record_game(record), &game, NULL), DURU_OK);
    assert_true(duru_game_undo(game));
    assert_int_equal(duru_record_set_game(record, game, NULL), DURU_OK);
    assert_string_equal(moves_of(record), "1. 3 {a} *\n");
    assert_true(duru_game_redo(game));
    assert_int_equal(duru_record_set_game(record, game, NULL), DURU_OK);
    assert_string_equal(moves_of(record), "1. 3 {a} 1 {b} *\n");
    assert_true(duru_game_undo(game));
    assert_int_equal(duru_game_play(game, "2", NULL), DURU_OK);
    assert_int_equal(duru_game_declare(game, DURU_NORTH_WON, NULL), DURU_OK);
    assert_int_equal(duru_record_set_game(record, game, NULL), DURU_OK);
    assert_string_equal(moves_of(record), "1. 3 {a} 2 0-1\n");
    duru_game_free(game);
    duru_record_free(record);
}

static void north_may_move_first(void **state) {
    (void)state;
    duru_record *record = read_one_record("[Position \"2,2,0 / 3,3,0 N\"] [Game \"kalah\"] 1 1");
    assert_string_equal(duru_record_tag(record, "Position"), "2,2,0/3,3,0 n");
    assert_string_equal(moves_of(record), "1... 1 2. 1 *\n");
    duru_record_free(record);
}

static void expect_round_trip(const duru_game *game) {
    duru_record *record = NULL;
    assert_int_equal(duru_record_new(game, &record, NULL), DURU_OK);
    duru_record *again = read_one_record(written(record));
    const duru_game *read = duru_record_game(again);
    assert_string_equal(duru_game_spec(read), duru_game_spec(game));
    assert_string_equal(duru_game_position(read), duru_game_position(game));
    assert_int_equal(duru_game_result(read), duru_game_result(game));
    assert_int_equal(duru_game_reason(read), duru_game_reason(game));
    assert_int_equal(duru_game_ply(read), duru_game_ply(game));
    assert_string_equal(written(again), written(record));
    for (const char *line = moves_of(record); *line; line = strchr(line, '\n') + 1) {
        assert_in_range(strcspn(line, "\n"), 1, 79);
    }
    duru_record_free(again);
    duru_record_free(record);
}

static void random_games_round_trip(void **state) {
    (void)state;
    static const char *const specs[] = {"hawalis",   "hawalis:columns=2",
                                        "kalah",     "kalah:pits=12,capture=empty,end=mover",
                                        "kalawacki", "kalawacki:layout=OUHDCSSSCCDD"};
    random_stream random = random_from(2, 0);
    for (uint64_t round = 0; round < 600; round++) {
        duru_game *game = NULL;
        assert_int_equal(duru_game_new(specs[round % 6], NULL, &game, NULL), DURU_OK);
        size_t plies = round % 5 ? DURU_MAX_PLIES : random_below(&random, 20);
        while (duru_game_move_count(game) > 0 && duru_game_ply(game) < plies) {
            duru_move move =
                *duru_game_move(game, random_below(&random, (uint32_t)duru_game_move_count(game)));
            assert_int_equal(duru_game_play_seeded(game, move.text, round, NULL), DURU_OK);
        }
        expect_round_trip(game);
        duru_game_free(game);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(tags_and_notes_survive),
        cmocka_unit_test(added_text_stays_text),
        cmocka_unit_test(bad_additions_change_nothing),
        cmocka_unit_test(notes_follow_the_moves_that_stay),
        cmocka_unit_test(north_may_move_first),
        cmocka_unit_test(random_games_round_trip),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
