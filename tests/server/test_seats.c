/* Making rooms, seats, names and secrets. */
#include "duru/catalogue.h"
#include "duru/record.h"
#include "duru/words.h"
#include "platform/file.h"
#include "server/expecting.h"

#include <ctype.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static void the_maker_chooses_a_side(void **state) {
    served_room room = room_make(*state, "{\"game\": \"kalah\", \"side\": \"north\"}", false);
    assert_shows(room, "side", "north");
    assert_shows(room, "players.south", "null");
    assert_shows(room, "link", "null");
    assert_int_equal(room_ask(&room, "POST", "join", NO_TOKEN, "{\"name\": null}"), 200);
    assert_shows(room, "side", "south");
    assert_refused(room.server, room_ask(&room, "POST", "join", NO_TOKEN, ""), 409, "seat-taken");
    room_forget(&room);

    unsigned sides = 0;
    for (int i = 0; i < 60 && sides != 3; i++) {
        room = room_make(*state, "{\"game\": \"kalah\", \"side\": \"random\"}", false);
        sides |= *room.tokens[DURU_SOUTH] ? 1U : 2U;
        room_forget(&room);
    }
    assert_int_equal(sides, 3);
}

static void refuses_a_room_that_makes_no_sense(void **state) {
    static const char *const cases[][2] = {
        {"{}", "\"game\" is missing"},
        {"{\"game\": \"chess\"}", "chess"},
        {"{\"game\": \"kalah:pits=99\"}", "pits"},
        {"{\"game\": \"kalah\", \"position\": \"0,1/0,1 s\"}", "finished"},
        {"{\"game\": \"kalah\", \"side\": \"east\"}", "\"random\""},
        {"{\"game\": \"kalah\", \"seed\": 1}", "\"seed\" is not a field"},
        {"{\"game\": \"kalah\", \"name\": \"a\\nb\"}", "control character"},
        {"{\"game\": \"kalah\", \"name\": \"12345678901234567890123456789012345678901\"}", "40"},
        {"{\n\"game\": kalah}", "line 2"},
    };
    served *server = *state;
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        assert_refused(server, served_ask(server, "POST", "/api/rooms", "", cases[i][0]), 400,
                       "bad-request");
        assert_contains(text_at(server->last.json, "reason"), cases[i][1]);
    }
}

/* The game with each setting changed to its longest word, unless that conflicts. */
static duru_game *game_of_long_spec(duru_kind kind) {
    duru_game *game = test_game(duru_kind_name(kind), NULL, "");
    const duru_setting *setting = NULL;
    for (size_t i = 0; (setting = duru_kind_setting(kind, i)); i++) {
        const char *word = "";
        for (const char *const *choice = setting->choices; choice && *choice; choice++) {
            if (strlen(*choice) > strlen(word) && strcmp(*choice, setting->usual) != 0) {
                word = *choice;
            }
        }
        const char *so_far = duru_game_spec(game);
        char spec[DURU_LONG_SPEC_SIZE];
        snprintf(spec, sizeof spec, "%s%c%s=%s", so_far, strchr(so_far, ':') ? ',' : ':',
                 setting->name, word);
        duru_game *longer = NULL;
        if (duru_game_new(spec, NULL, &longer, NULL) == DURU_OK) {
            duru_game_free(game);
            game = longer;
        }
    }
    return game;
}

static void a_room_keeps_every_house_rule(void **state) {
    served *server = *state;
    for (duru_kind kind = 0; duru_kind_info(kind); kind++) {
        duru_game *game = game_of_long_spec(kind);
        char body[DURU_LONG_SPEC_SIZE + 16];
        snprintf(body, sizeof body, "{\"game\": \"%s\"}", duru_game_spec(game));
        served_room room = room_make(server, body, true);
        play_moves(&room, duru_kind_info(kind)->store ? "1" : "a");
        room_fetch(&room);
        assert_shows(room, "game", duru_game_spec(game));
        assert_int_equal(room_ask(&room, "GET", "record", NO_TOKEN, ""), 200);
        assert_contains(json_string_value(server->last.json), duru_game_spec(game));
        room_forget(&room);
        duru_game_free(game);
    }
}

static void says_what_is_not_there(void **state) {
    served *server = *state;
    served_room room = room_make(server, KALAH, false);
    assert_refused(server, served_ask(server, "GET", "/api/", "", ""), 404, "no-route");
    assert_refused(server, room_ask(&room, "GET", "health", NO_TOKEN, ""), 404, "no-route");
    assert_refused(server, room_ask(&room, "GET", "join", NO_TOKEN, ""), 405, "wrong-method");
    assert_contains(server->last.head, "Allow: POST");
    assert_unchanged(&room);
    room.id[strlen(room.id)] = 'x';
    assert_refused(server, room_ask(&room, "GET", "", NO_TOKEN, ""), 404, "no-room");
    assert_refused(server, room_ask(&room, "GET", "events", NO_TOKEN, ""), 404, "no-room");
    room_forget(&room);
}

static void a_name_stays_text_in_json_and_in_the_record(void **state) {
    const char *name = "\"] <b>ضيف'); -- \\ %s";
    json_t *request = json_pack("{ssss}", "game", "kalah", "name", name);
    char *body = json_dumps(request, 0);
    served_room room = room_make(*state, body, true);
    play_moves(&room, "3 1");
    assert_shows(room, "players.south.name", name);

    assert_int_equal(room_ask(&room, "GET", "record", NO_TOKEN, ""), 200);
    const char *text = json_string_value(room.server->last.json);
    duru_record_reader *reader = NULL;
    duru_record *record = NULL;
    assert_int_equal(duru_record_reader_from_memory(text, strlen(text), NULL, &reader, NULL),
                     DURU_OK);
    assert_int_equal(duru_record_read(reader, &record, NULL), DURU_OK);
    assert_string_equal(duru_record_tag(record, "South"), name);
    assert_shows(room, "position", duru_game_position(duru_record_game(record)));
    duru_record_free(record);
    duru_record_reader_free(reader);
    free(body);
    json_decref(request);
    room_forget(&room);
}

typedef struct {
    char text[32];
} seat_code;

static seat_code code_for(served_room *room, int side) {
    seat_code code;
    assert_int_equal(room_ask(room, "POST", "code", side, ""), 200);
    snprintf(code.text, sizeof code.text, "%s", text_at(room->server->last.json, "code"));
    return code;
}

static const char *body_of(seat_code code) {
    static char body[64];
    snprintf(body, sizeof body, "{\"code\": \"%s\"}", code.text);
    return body;
}

static int send_code(served *server, const char *path, const char *headers, seat_code code) {
    return served_ask(server, "POST", path, headers, body_of(code));
}

static int claim(served *server, seat_code code) {
    return send_code(server, "/api/claim", "", code);
}

static void a_code_moves_a_seat_once(void **state) {
    served *server = *state;
    served_room room = room_make(server, KALAH, true);
    const seat_code replaced = code_for(&room, DURU_NORTH);
    seat_code code = code_for(&room, DURU_NORTH);
    assert_unchanged(&room);
    assert_refused(server, claim(server, replaced), 403, "bad-code");
    assert_refused(server, claim(server, (seat_code){""}), 403, "bad-code");
    for (char *letter = code.text; *letter; letter++) {
        *letter = (char)(*letter == '-' ? ' ' : *letter == '0' ? 'O' : toupper(*letter));
    }
    assert_int_equal(claim(server, code), 200);
    assert_string_equal(text_at(server->last.json, "id"), room.id);
    served_room moved = room;
    snprintf(moved.tokens[DURU_NORTH], sizeof *moved.tokens, "%s",
             text_at(server->last.json, "token"));

    assert_refused(server, claim(server, code), 403, "bad-code");
    assert_refused(server, room_ask(&room, "GET", "seat", DURU_NORTH, ""), 401, "bad-token");
    assert_int_equal(room_ask(&moved, "GET", "seat", DURU_NORTH, ""), 200);
    assert_string_equal(text_at(server->last.json, "side"), "north");
    assert_int_equal(room_ask(&room, "GET", "seat", DURU_SOUTH, ""), 200);
    room_forget(&room);
}

static void a_code_lasts_ten_minutes(void **state) {
    served_room room = room_make(*state, KALAH, false);
    const seat_code code = code_for(&room, DURU_SOUTH);
    tamper(room.server, "UPDATE seats SET code_expires = code_expires - 600");
    assert_refused(room.server, claim(room.server, code), 403, "bad-code");
    room_forget(&room);
}

static void a_code_can_be_looked_up_without_being_used(void **state) {
    served *server = *state;
    served_room room = room_make(server, KALAH, true);
    const seat_code code = code_for(&room, DURU_NORTH);
    assert_int_equal(send_code(server, "/api/code", "", code), 200);
    assert_string_equal(text_at(server->last.json, "id"), room.id);
    assert_string_equal(text_at(server->last.json, "side"), "north");
    assert_unchanged(&room);
    assert_int_equal(claim(server, code), 200);
    assert_refused(server, send_code(server, "/api/code", "", code), 403, "bad-code");
    room_forget(&room);
}

static void a_rematch_cancels_codes(void **state) {
    served_room room = room_make(*state, KALAH, true);
    const seat_code code = code_for(&room, DURU_SOUTH);
    assert_int_equal(room_ask(&room, "POST", "resign", DURU_SOUTH, ""), 200);
    assert_int_equal(room_post(&room, "rematch", DURU_SOUTH, "action", "offer"), 200);
    assert_int_equal(room_post(&room, "rematch", DURU_NORTH, "action", "accept"), 200);
    assert_refused(room.server, claim(room.server, code), 403, "bad-code");
    room_forget(&room);
}

#define KEY(text) "Idempotency-Key: " text "\r\n"

/* Sends a request, and again after a crash. Both must give the same seat, which `room` takes. */
static void ask_twice(served_room *room, const char *path, const char *key, const char *body) {
    served *server = room->server;
    const int status = served_ask(server, "POST", path, key, body);
    assert_in_range(status, 200, 201);
    room_adopt(room, server->last.json);
    served_stop(server, SIGKILL);
    served_start(server, "");
    assert_int_equal(served_ask(server, "POST", path, key, body), status);
    assert_true(json_equal(server->last.json, room->state));
    const int side = strcmp(text_at(room->state, "side"), "north") == 0;
    snprintf(room->id, sizeof room->id, "%s", text_at(room->state, "id"));
    snprintf(room->tokens[side], sizeof *room->tokens, "%s", text_at(room->state, "token"));
    assert_int_equal(room_ask(room, "GET", "seat", side, ""), 200);
}

static void a_key_gives_its_seat_again_until_that_is_claimed(void **state) {
    served *server = *state;
    served_room room = {.server = server};
    ask_twice(&room, "/api/rooms", KEY("make"), KALAH);
    char join[128];
    snprintf(join, sizeof join, "/api/rooms/%s/join", room.id);
    ask_twice(&room, join, KEY("join"), "");
    assert_refused(server, served_ask(server, "POST", join, KEY("rival"), ""), 409, "seat-taken");
    assert_refused(server, served_ask(server, "POST", join, "", ""), 409, "seat-taken");

    const seat_code code = code_for(&room, DURU_NORTH);
    ask_twice(&room, "/api/claim", KEY("claim"), body_of(code));
    assert_refused(server, send_code(server, "/api/claim", KEY("rival"), code), 403, "bad-code");
    assert_refused(server, served_ask(server, "POST", join, KEY("join"), ""), 409, "seat-taken");
    assert_int_equal(claim(server, code_for(&room, DURU_NORTH)), 200);
    assert_refused(server, send_code(server, "/api/claim", KEY("claim"), code), 409, "seat-taken");
    assert_int_equal(served_ask(server, "POST", "/api/rooms", KEY("make"), KALAH), 201);
    assert_string_equal(text_at(server->last.json, "token"), room.tokens[DURU_SOUTH]);
    room_forget(&room);
}

static void a_key_serves_one_request(void **state) {
    served *server = *state;
    const char *key = KEY("once");
    assert_int_equal(served_ask(server, "POST", "/api/rooms", key, "{}"), 400);
    assert_int_equal(served_ask(server, "POST", "/api/rooms", key, KALAH), 201);
    assert_int_equal(served_ask(server, "POST", "/api/rooms", key, " {\"game\":\"kalah\"}"), 201);
    assert_refused(server, served_ask(server, "POST", "/api/rooms", key, "{\"game\": \"hawalis\"}"),
                   422, "key-reused");
    assert_refused(server, send_code(server, "/api/claim", key, (seat_code){""}), 422,
                   "key-reused");
    char too_long[300];
    snprintf(too_long, sizeof too_long, KEY("%0256d"), 0);
    assert_refused(server, served_ask(server, "POST", "/api/rooms", too_long, KALAH), 400,
                   "bad-request");
}

static void an_invitation_can_be_cancelled_until_it_is_accepted(void **state) {
    served *server = *state;
    served_room room = room_make(server, KALAH, false);
    wire stream = room_watch(&room, "0");
    assert_refused(server, room_ask(&room, "POST", "cancel", NO_TOKEN, ""), 401, "bad-token");
    assert_int_equal(room_ask(&room, "POST", "cancel", DURU_SOUTH, ""), 200);
    assert_null(wire_await_event(&stream));
    assert_refused(server, room_ask(&room, "POST", "join", NO_TOKEN, ""), 404, "no-room");
    wire_close(&stream);
    room_forget(&room);

    room = room_make(server, KALAH, true);
    assert_refused(server, room_ask(&room, "POST", "cancel", DURU_SOUTH, ""), 409, "seat-taken");
    assert_unchanged(&room);
    room_forget(&room);
}

static const char *opponent_of(served_room *room, int side, const char *body) {
    assert_int_equal(room_ask(room, "POST", "presence", side, body), 200);
    return text_at(room->server->last.json, "opponent");
}

static void players_learn_whether_the_other_is_there(void **state) {
    served_room room = room_make(*state, KALAH, true);
    assert_string_equal(opponent_of(&room, DURU_SOUTH, ""), "away");
    assert_string_equal(opponent_of(&room, DURU_NORTH, "{\"state\": \"away\"}"), "here");
    assert_string_equal(opponent_of(&room, DURU_SOUTH, "{\"state\": \"away\"}"), "away");
    assert_string_equal(opponent_of(&room, DURU_NORTH, ""), "away");
    assert_unchanged(&room);
    room_forget(&room);
}

static void no_secret_is_stored_or_shown(void **state) {
    (void)state;
    served *server = served_new("--public-url https://example.org/duru");
    served_room room = room_make(server, KALAH, true);
    const seat_code code = code_for(&room, DURU_SOUTH);
    char stored_code[16];
    snprintf(stored_code, sizeof stored_code, "%.4s%.4s%.4s", code.text, code.text + 5,
             code.text + 10);
    assert_int_equal(served_ask(server, "POST", "/api/rooms", KEY("a-secret-key"), KALAH), 201);
    char *view = json_dumps(room_fetch(&room), 0);
    assert_contains(text_at(room.state, "link"), "https://example.org/duru/#/room/");
    assert_int_equal(served_stop(server, SIGTERM), 0);

    char *file = NULL;
    size_t size = 0;
    assert_int_equal(file_read(server->data, 1 << 20, &file, &size, NULL), DURU_OK);
    assert_non_null(memmem(file, size, room.id, strlen(room.id)));
    const char *secrets[] = {room.tokens[0], room.tokens[1], code.text, stored_code,
                             "a-secret-key"};
    for (size_t i = 0; i < COUNT_OF(secrets); i++) {
        assert_null(memmem(file, size, secrets[i], strlen(secrets[i])));
        assert_null(strstr(view, secrets[i]));
    }
    free(file);
    free(view);
    room_forget(&room);
    served_free(server);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_maker_chooses_a_side),
        cmocka_unit_test(refuses_a_room_that_makes_no_sense),
        cmocka_unit_test(a_room_keeps_every_house_rule),
        cmocka_unit_test(says_what_is_not_there),
        cmocka_unit_test(a_name_stays_text_in_json_and_in_the_record),
        cmocka_unit_test(a_code_moves_a_seat_once),
        cmocka_unit_test(a_code_lasts_ten_minutes),
        cmocka_unit_test(a_code_can_be_looked_up_without_being_used),
        cmocka_unit_test(a_rematch_cancels_codes),
        cmocka_unit_test(a_key_gives_its_seat_again_until_that_is_claimed),
        cmocka_unit_test(a_key_serves_one_request),
        cmocka_unit_test(an_invitation_can_be_cancelled_until_it_is_accepted),
        cmocka_unit_test(players_learn_whether_the_other_is_there),
        cmocka_unit_test(no_secret_is_stored_or_shown),
    };
    return cmocka_run_group_tests(tests, start_shared_server, stop_shared_server);
}
