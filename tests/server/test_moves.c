/* The server as referee of moves. */
#include "base/random.h"
#include "server/expecting.h"
#include "json/game.h"

#include <string.h>

/* Every field that `duru replay --json` gives for the room's moves. */
static void assert_agrees_with_the_library(const served_room *room) {
    duru_game *game = test_game(text_at(room->state, "game"), NULL, "");
    const json_t *played = json_object_get(room->state, "played");
    for (size_t ply = 0; ply < json_array_size(played); ply++) {
        test_play(game, json_string_value(json_array_get(played, ply)));
    }
    json_writer json = {0};
    json_open_object(&json, NULL);
    json_put_game_fields(&json, game);
    json_close_object(&json);
    json_t *expected = json_loads(text_string(&json.text), 0, NULL);
    json_t *merged = json_copy(room->state);
    assert_int_equal(json_object_update(merged, expected), 0);
    assert_true(json_equal(merged, room->state));
    json_decref(merged);
    json_decref(expected);
    text_free(&json.text);
    duru_game_free(game);
}

static void referees_a_game_of_each_kind(void **state) {
    const char *bodies[] = {"{\"game\": \"Hawalis:columns=4\"}", KALAH,
                            "{\"game\": \"kalawacki\"}"};
    random_stream random = random_from(1, 0);
    for (size_t i = 0; i < COUNT_OF(bodies); i++) {
        served_room room = room_make(*state, bodies[i], true);
        while (!room_is_over(&room)) {
            const char *move = room_some_move(&room, random_next(&random));
            assert_int_equal(room_ask(&room, "POST", "moves", room_turn(&room), move), 200);
        }
        assert_agrees_with_the_library(&room);
        assert_refused(room.server, room_post(&room, "moves", room_turn(&room), "move", "1"), 409,
                       "game-over");
        room_forget(&room);
    }
}

static void refuses_bad_moves_and_changes_nothing(void **state) {
    static const struct {
        int side;
        const char *body;
        int status;
        const char *error;
    } cases[] = {
        {NO_TOKEN, "{\"revision\": 1, \"move\": \"2\"}", 401, "bad-token"},
        {DURU_NORTH, "{\"revision\": 1, \"move\": \"2\"}", 409, "not-your-turn"},
        {DURU_SOUTH, "{\"revision\": 0, \"move\": \"2\"}", 409, "stale-revision"},
        {DURU_SOUTH, "{\"revision\": 4294967297, \"move\": \"2\"}", 409, "stale-revision"},
        {DURU_SOUTH, "{\"revision\": 1, \"move\": \"7\"}", 422, "illegal-move"},
        {DURU_SOUTH, "{\"revision\": 1, \"move\": \"\"}", 422, "illegal-move"},
        {DURU_SOUTH, "{\"revision\": 1, \"move\": \"2:6\"}", 400, "die-supplied"},
        {DURU_SOUTH, "{\"revision\": 1, \"move\": \"2 \\uff1a 6\"}", 400, "die-supplied"},
        {DURU_SOUTH, "{\"revision\": 1, \"move\": \"2\", \"die\": 6}", 400, "bad-request"},
        {DURU_SOUTH, "{\"revision\": 1, \"move\": 2}", 400, "bad-request"},
        {DURU_SOUTH, "{\"revision\": 1, \"move\": \"2\\u0000\"}", 400, "bad-request"},
        {DURU_SOUTH, "{\"revision\": 1, \"move\": \"2\", \"move\": \"3\"}", 400, "bad-request"},
        {DURU_SOUTH, "{\"revision\": \"1\", \"move\": \"2\"}", 400, "bad-request"},
        {DURU_SOUTH, "{\"revision\": -1, \"move\": \"2\"}", 400, "bad-request"},
        {DURU_SOUTH, "{\"revision\": 1.5, \"move\": \"2\"}", 400, "bad-request"},
        {DURU_SOUTH, "{\"move\": \"2\"}", 400, "bad-request"},
        {DURU_SOUTH, "{\"revision\": 1, \"move\": \"\xff\"}", 400, "bad-request"},
        {DURU_SOUTH, "{\"revision\": 1, ", 400, "bad-request"},
        {DURU_SOUTH, "[]", 400, "bad-request"},
        {DURU_SOUTH, "", 400, "bad-request"},
    };
    served_room room = room_make(*state, "{\"game\": \"kalawacki\"}", true);
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        assert_refused(room.server, room_ask(&room, "POST", "moves", cases[i].side, cases[i].body),
                       cases[i].status, cases[i].error);
    }
    assert_unchanged(&room);
    room_forget(&room);
}

static void refuses_the_token_of_another_room(void **state) {
    served_room room = room_make(*state, KALAH, true);
    served_room other = room_make(*state, KALAH, true);
    memcpy(room.tokens, other.tokens, sizeof room.tokens);
    assert_refused(room.server, room_post(&room, "moves", DURU_SOUTH, "move", "1"), 401,
                   "bad-token");
    assert_contains(room.server->last.head, "WWW-Authenticate: Bearer");
    assert_unchanged(&room);
    room_forget(&room);
    room_forget(&other);
}

/* A fair die lacks some face in 150 throws once in 10^11 runs. */
static void throws_every_face_and_never_twice(void **state) {
    const char *move = "{\"revision\": 0, \"move\": \"2\"}";
    unsigned faces = 0;
    for (int i = 0; i < 150 && faces != 0x7e; i++) {
        served_room room = room_make(*state, "{\"game\": \"kalawacki\"}", false);
        assert_int_equal(room_ask(&room, "POST", "moves", DURU_SOUTH, move), 200);
        faces |= 1U << (text_at(room.state, "last_move")[2] - '0');
        json_t *first = json_incref(room.state);
        assert_int_equal(room_ask(&room, "POST", "moves", DURU_SOUTH, move), 200);
        assert_true(json_equal(first, room.state));
        json_decref(first);
        room_forget(&room);
    }
    assert_int_equal(faces, 0x7e);
}

static void a_move_sent_again_after_its_takeback_changes_nothing(void **state) {
    const char *move = "{\"revision\": 1, \"move\": \"K\"}";
    served_room room = room_make(*state, "{\"game\": \"hawalis\"}", true);
    assert_int_equal(room_ask(&room, "POST", "moves", DURU_SOUTH, move), 200);
    assert_int_equal(room_post(&room, "takeback", DURU_SOUTH, "action", "offer"), 200);
    assert_int_equal(room_post(&room, "takeback", DURU_NORTH, "action", "accept"), 200);
    assert_int_equal(room_ask(&room, "POST", "moves", DURU_SOUTH, move), 200);
    assert_int_equal(number_at(room.state, "ply"), 0);
    assert_int_equal(number_at(room.state, "revision"), 4);
    assert_refused(room.server, room_ask(&room, "POST", "moves", DURU_NORTH, move), 409,
                   "stale-revision");
    room_forget(&room);
}

/* All are sent before any answer is read. */
static int race(served_room *room, const char *action, int side, bool moves) {
    enum { RACERS = 6 };
    wire racers[RACERS];
    for (int i = 0; i < RACERS; i++) {
        racers[i] = wire_open(room->server->port);
    }
    for (int i = 0; i < RACERS; i++) {
        room_send(room, &racers[i], "POST", action, side,
                  moves ? room_some_move(room, (uint64_t)i) : "");
    }
    int winners = 0;
    for (int i = 0; i < RACERS; i++) {
        wire_reply reply;
        assert_true(wire_await_reply(&racers[i], &reply));
        if (reply.status == 200) {
            winners++;
            room_adopt(room, reply.json);
        } else {
            assert_int_equal(reply.status, 409);
        }
        json_decref(reply.json);
        wire_close(&racers[i]);
    }
    return winners;
}

static void racing_joins_and_racing_moves_have_one_winner(void **state) {
    for (int i = 0; i < 20; i++) {
        served_room room = room_make(*state, "{\"game\": \"kalawacki\"}", false);
        assert_int_equal(race(&room, "join", NO_TOKEN, false), 1);
        assert_int_equal(race(&room, "moves", DURU_SOUTH, true), 1);
        assert_int_equal(number_at(room.state, "revision"), 2);
        assert_unchanged(&room);
        room_forget(&room);
    }
}

static void a_stream_tells_every_change_and_resumes(void **state) {
    served_room room = room_make(*state, KALAH, true);
    wire stream = room_watch(&room, NULL);
    assert_event(&stream, 1);
    play_moves(&room, "3 1 2");
    assert_event(&stream, 2);
    assert_event(&stream, 3);
    json_t *event = wire_await_event(&stream);
    assert_true(json_equal(event, room.state));
    json_decref(event);
    wire_close(&stream);

    wire behind = room_watch(&room, "2");
    wire level = room_watch(&room, "4");
    wire ahead = room_watch(&room, "99");
    assert_int_equal(room_ask(&room, "POST", "resign", DURU_SOUTH, ""), 200);
    event = wire_await_event(&behind);
    assert_int_equal(number_at(event, "ply"), 2); /* as the room stood then */
    json_decref(event);
    assert_event(&behind, 4);
    assert_event(&behind, 5);
    assert_event(&level, 5);
    assert_event(&ahead, 4);
    wire_close(&behind);
    wire_close(&level);
    wire_close(&ahead);
    room_forget(&room);
}

/* How many events bring a reader from revision 0 to 71. */
static int events_to_catch_up(served *server, const char *game) {
    served_room room = room_make(server, game, true);
    for (int i = 0; i < 35; i++) {
        assert_int_equal(room_post(&room, "draw", DURU_SOUTH, "action", "offer"), 200);
        assert_int_equal(room_post(&room, "draw", DURU_SOUTH, "action", "withdraw"), 200);
    }
    wire stream = room_watch(&room, "0");
    int count = 0;
    for (int revision = 0; revision != 71; count++) {
        json_t *event = wire_await_event(&stream);
        revision = number_at(event, "revision");
        assert_true(revision == 8 + count || revision == 71);
        json_decref(event);
    }
    wire_close(&stream);
    room_forget(&room);
    return count;
}

static void a_reader_far_behind_gets_a_bounded_backlog(void **state) {
    assert_int_equal(events_to_catch_up(*state, KALAH), 64);
    assert_in_range(events_to_catch_up(*state, "{\"game\": \"hawalis:columns=8\"}"), 32, 63);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(referees_a_game_of_each_kind),
        cmocka_unit_test(refuses_bad_moves_and_changes_nothing),
        cmocka_unit_test(refuses_the_token_of_another_room),
        cmocka_unit_test(throws_every_face_and_never_twice),
        cmocka_unit_test(a_move_sent_again_after_its_takeback_changes_nothing),
        cmocka_unit_test(racing_joins_and_racing_moves_have_one_winner),
        cmocka_unit_test(a_stream_tells_every_change_and_resumes),
        cmocka_unit_test(a_reader_far_behind_gets_a_bounded_backlog),
    };
    return cmocka_run_group_tests(tests, start_shared_server, stop_shared_server);
}
