/* The JSON writer and the JSON of games, read back by another library. */
#include "base/random.h"
#include "support/test.h"
#include "json/game.h"

#include <jansson.h>
#include <math.h>

static json_t *parse(const char *text) {
    json_error_t error;
    json_t *value = json_loads(text, JSON_DECODE_ANY | JSON_REJECT_DUPLICATES, &error);
    if (!value) {
        fail_msg("%s: %s", error.text, text);
    }
    return value;
}

static void values_are_written_plainly(void **state) {
    (void)state;
    json_writer json = {0};
    json_open_object(&json, NULL);
    json_open_array(&json, "a\"");
    json_put_int(&json, NULL, INT64_MIN);
    json_put_unsigned(&json, NULL, UINT64_MAX);
    json_put_double(&json, NULL, -0.125);
    json_put_double(&json, NULL, 1e30);
    json_put_double(&json, NULL, -0.0);
    json_put_double(&json, NULL, (double)NAN);
    json_put_string(&json, NULL, NULL);
    json_open_object(&json, NULL);
    json_close_object(&json);
    json_close_array(&json);
    json_put_string(&json, "b", "[{</\\\n\x1b\x7f\xff\u2028دورو");
    json_put_bool(&json, "c", true);
    json_close_object(&json);
    assert_string_equal(
        text_string(&json.text),
        "{\"a\\\"\": [-9223372036854775808, 18446744073709551615, -0.125, 1e+30, "
        "0, null, null, {}], "
        "\"b\": \"[{\\u003c/\\\\\\n\\u001b\\u007f\\ufffd\\u2028دورو\", \"c\": true}");
    text_free(&json.text);
}

static void any_bytes_make_valid_json(void **state) {
    (void)state;
    random_stream random = random_from(1, 0);
    json_writer json = {0};
    for (int i = 0; i < 20000; i++) {
        const bool ascii = i % 2;
        char bytes[9] = "";
        for (int at = 0; at < 8; at++) {
            bytes[at] = (char)random_below(&random, ascii ? 128 : 256);
        }
        text_clear(&json.text);
        json_put_string(&json, NULL, bytes);
        json_t *value = parse(text_string(&json.text));
        if (ascii) {
            assert_string_equal(json_string_value(value), bytes);
        }
        json_decref(value);
    }
    text_free(&json.text);
}

/* `expected` is an object of some of the game's fields, with ' for ". */
static void assert_fields(duru_game *game, const char *expected) {
    json_writer json = {0};
    json_open_object(&json, NULL);
    json_put_game_fields(&json, game);
    json_put_played(&json, "played", game);
    json_close_object(&json);
    text_buffer quoted = {0};
    for (; *expected; expected++) {
        text_append_bytes(&quoted, *expected == '\'' ? "\"" : expected, 1);
    }
    json_t *all = parse(text_string(&json.text));
    json_t *some = parse(text_string(&quoted));
    const char *key = NULL;
    json_t *value = NULL;
    json_object_foreach(some, key, value) {
        if (!json_equal(json_object_get(all, key), value)) {
            fail_msg("%s is wrong in %s", key, text_string(&json.text));
        }
    }
    json_decref(all);
    json_decref(some);
    text_free(&quoted);
    text_free(&json.text);
    duru_game_free(game);
}

static void a_new_game_has_nulls(void **state) {
    (void)state;
    assert_fields(
        test_game("hawalis", "1,1,1,1/2,0,0,0 s", NULL),
        "{'game': 'hawalis:columns=2', 'kind': 'hawalis', 'start': '1,1,1,1/2,0,0,0 s',"
        " 'turn': 'south', 'ply': 0, 'result': null, 'reason': null, 'result_text': null,"
        " 'moves': ['pass'], 'played': [], 'events': [], 'last_move': null,"
        " 'last_mover': null, 'explanation': null,"
        " 'legal': [{'move': 'pass', 'hole': null, 'needs_die': false, 'endless': false}]}");
}

static void a_finished_game_has_its_result_and_events(void **state) {
    (void)state;
    assert_fields(test_game("kalah", "2,5/4,3 s", "1"),
                  "{'position': '0,6/0,8 n', 'result': 'north', 'reason': 'empty-row', 'moves': [],"
                  " 'result_text': 'North wins, 8 to 6', 'played': ['1'], 'last_mover': 'south',"
                  " 'board': {'south': {'holes': [{'name': '1', 'count': 0}], 'store': 6},"
                  "           'north': {'holes': [{'name': '1', 'count': 0}], 'store': 8}},"
                  " 'events': [{'type': 'lift', 'side': 'south', 'hole': 0, 'count': 2},"
                  "  {'type': 'drop', 'side': 'south', 'hole': -1, 'count': 1},"
                  "  {'type': 'drop', 'side': 'north', 'hole': 0, 'count': 1},"
                  "  {'type': 'sweep', 'side': 'north', 'hole': 0, 'count': 5, 'to_side': 'north',"
                  "   'to_hole': -1},"
                  "  {'type': 'end', 'result': 'north', 'reason': 'empty-row'}]}");
}

static void kalawacki_events_carry_their_cards(void **state) {
    (void)state;
    assert_fields(
        test_game("kalawacki", "O,SC,-,-,-,-,0/D,-,-,-,-,-,0 s", "1:2"),
        "{'played': ['1:2'], 'last_move': '1:2', 'moves': ['1', '5'],"
        " 'events': [{'type': 'lift', 'side': 'south', 'hole': 0, 'count': 1, 'cards': 'O'},"
        "  {'type': 'drop', 'side': 'south', 'hole': 1, 'count': 1, 'cards': 'O'},"
        "  {'type': 'die', 'side': 'south', 'face': 2},"
        "  {'type': 'action', 'side': 'south', 'hole': 1, 'count': 1, 'cards': 'O', 'index': 2,"
        "   'face': 2},"
        "  {'type': 'transfer', 'side': 'south', 'hole': 1, 'count': 1, 'cards': 'C', 'index': 1,"
        "   'to_side': 'north', 'to_hole': 4}]}");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(values_are_written_plainly),
        cmocka_unit_test(any_bytes_make_valid_json),
        cmocka_unit_test(a_new_game_has_nulls),
        cmocka_unit_test(a_finished_game_has_its_result_and_events),
        cmocka_unit_test(kalawacki_events_carry_their_cards),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
