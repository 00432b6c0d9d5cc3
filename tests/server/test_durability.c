/* No move that was acknowledged, or told to a stream, is ever lost. */
#include "base/random.h"
#include "server/expecting.h"

#include <signal.h>
#include <stdio.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

enum { TABLES = 6, KILLS = 25 };

typedef struct {
    served_room room; /* its state is the latest that the server has vouched for */
    wire moves, stream;
    char pending[64]; /* sent, and perhaps never answered */
    int pending_side;
} table;

static void vouched(table *at, json_t *state) {
    if (number_at(state, "revision") > number_at(at->room.state, "revision")) {
        room_adopt(&at->room, state);
    }
    json_decref(state);
}

static void send_move(table *at, random_stream *random) {
    *at->pending = '\0';
    if (!room_is_over(&at->room)) {
        snprintf(at->pending, sizeof at->pending, "%s",
                 room_some_move(&at->room, random_next(random)));
        at->pending_side = room_turn(&at->room);
        room_send(&at->room, &at->moves, "POST", "moves", at->pending_side, at->pending);
    }
}

static void take_answer(table *at) {
    wire_reply reply;
    if (*at->pending && wire_await_reply(&at->moves, &reply)) {
        assert_int_equal(reply.status, 200);
        vouched(at, reply.json);
    }
}

/* The kill comes with a move in flight at every table: unread, in a batch, or just answered. */
static void play_until_killed(served *server, table *tables, random_stream *random) {
    for (int i = 0; i < TABLES; i++) {
        tables[i].moves = wire_open(server->port);
        tables[i].stream = room_watch(&tables[i].room, NULL);
        send_move(&tables[i], random);
    }
    for (uint32_t turn = TABLES + random_below(random, 3 * TABLES); turn > 0; turn--) {
        take_answer(&tables[turn % TABLES]);
        send_move(&tables[turn % TABLES], random);
    }
    usleep(random_below(random, 1500));
    assert_true(WIFSIGNALED(served_stop(server, SIGKILL)));
    for (table *at = tables; at < tables + TABLES; at++) {
        take_answer(at);
        for (json_t *event = NULL; (event = wire_await_event(&at->stream));) {
            vouched(at, event);
        }
        wire_close(&at->moves);
        wire_close(&at->stream);
    }
}

static void assert_survived(table *at) {
    json_t *before = json_incref(json_object_get(at->room.state, "played"));
    const json_t *after = json_object_get(room_fetch(&at->room), "played");
    assert_in_range(json_array_size(after), json_array_size(before), json_array_size(before) + 1);
    for (size_t ply = 0; ply < json_array_size(before); ply++) {
        assert_true(json_equal(json_array_get(before, ply), json_array_get(after, ply)));
    }
    json_decref(before);

    /* Whether or not the last move got through, sending it again leaves it played once. */
    if (*at->pending) {
        json_t *sent = json_loads(at->pending, 0, NULL);
        assert_int_equal(room_ask(&at->room, "POST", "moves", at->pending_side, at->pending), 200);
        assert_int_equal(number_at(at->room.state, "revision"), number_at(sent, "revision") + 1);
        json_decref(sent);
    }
}

static void killing_the_server_loses_no_move(void **state) {
    (void)state;
    const char *games[] = {"{\"game\": \"kalawacki\"}", "{\"game\": \"hawalis\"}", KALAH};
    served *server = served_new("");
    random_stream random = random_from(8, 0);
    table tables[TABLES] = {0};
    for (int round = 0; round < KILLS; round++) {
        for (size_t i = 0; i < TABLES; i++) {
            if (round == 0 || room_is_over(&tables[i].room)) {
                room_forget(&tables[i].room);
                tables[i].room = room_make(server, games[i % COUNT_OF(games)], true);
            }
        }
        play_until_killed(server, tables, &random);
        served_start(server, "");
        for (int i = 0; i < TABLES; i++) {
            assert_survived(&tables[i]);
        }
    }
    for (int i = 0; i < TABLES; i++) {
        room_forget(&tables[i].room);
    }
    served_free(server);
}

static void a_move_that_cannot_be_stored_is_told_to_nobody(void **state) {
    (void)state;
    served *server = served_new("");
    served_room room = room_make(server, "{\"game\": \"kalah:seeds=12\"}", true);
    assert_int_equal(served_stop(server, SIGTERM), 0);
    server->max_file_size = 64 << 10;
    served_start(server, "");
    wire stream = room_watch(&room, "1");
    while (room_ask(&room, "POST", "moves", room_turn(&room), room_some_move(&room, 0)) == 200) {
        assert_event(&stream, number_at(room.state, "revision"));
    }
    assert_refused(server, server->last.status, 503, "unavailable");
    assert_null(wire_await_event(&stream));
    assert_unchanged(&room);
    wire_close(&stream);

    served_stop(server, SIGKILL);
    server->max_file_size = 0;
    served_start(server, "");
    assert_unchanged(&room);
    assert_int_equal(room_ask(&room, "POST", "moves", room_turn(&room), room_some_move(&room, 0)),
                     200);
    room_forget(&room);
    served_free(server);
}

static void sigterm_ends_streams_in_good_order(void **state) {
    (void)state;
    served *server = served_new("");
    served_room room = room_make(server, KALAH, true);
    wire stream = room_watch(&room, "1");
    assert_int_equal(room_post(&room, "draw", DURU_SOUTH, "action", "offer"), 200);
    assert_int_equal(served_stop(server, SIGTERM), 0);
    assert_event(&stream, 2);
    assert_null(wire_await_event(&stream));
    assert_string_equal(text_string(&stream.received), "0\r\n\r\n");
    served_start(server, "");
    assert_unchanged(&room);
    wire_close(&stream);
    room_forget(&room);
    served_free(server);
}

static void a_damaged_room_is_a_fault_and_harms_no_other(void **state) {
    (void)state;
    /* SQL, which ends where the room's id goes. */
    const char *damage[] = {
        "UPDATE changes SET detail = '9' WHERE revision = 2 AND room =",
        "UPDATE changes SET detail = '2' WHERE revision = 3 AND room =", /* a legal move */
        "UPDATE changes SET type = 'takeback' WHERE revision = 2 AND room =",
        "UPDATE changes SET type = 'other' WHERE revision = 2 AND room =",
        "DELETE FROM changes WHERE revision = 2 AND room =",
        "DELETE FROM changes WHERE revision = 3 AND room =", /* the last */
        "DELETE FROM seats WHERE side = 1 AND room =",
        "UPDATE rooms SET game = 'kalah:capture=empty' WHERE id =",
        "DELETE FROM rooms WHERE id =",
    };
    const char *routes[] = {"", "events", "record"};
    served *server = served_new("");
    served_room sound = room_make(server, KALAH, true);
    for (size_t i = 0; i < COUNT_OF(damage); i++) {
        served_room room = room_make(server, KALAH, true);
        play_moves(&room, "3 1");
        char sql[256];
        snprintf(sql, sizeof sql, "%s '%s'", damage[i], room.id);
        tamper(server, sql);
        for (size_t k = 0; k < COUNT_OF(routes); k++) {
            assert_refused(server, room_ask(&room, "GET", routes[k], NO_TOKEN, ""), 500, "fault");
        }
        room_forget(&room);
    }
    play_moves(&sound, "3");
    room_forget(&sound);
    served_free(server);
}

static void set_byte(const char *path, long offset, int value) {
    FILE *file = fopen(path, "r+b");
    assert_non_null(file);
    assert_int_equal(fseek(file, offset, SEEK_SET), 0);
    assert_int_equal(fputc(value, file), value);
    assert_int_equal(fclose(file), 0);
}

/* SQLite notices a page of no known type, but believes one that says it has fewer rows. */
static void a_damaged_page_is_a_fault(void **state) {
    (void)state;
    enum { CHANGES_PAGE = 5 * 4096, PAGE_TYPE = 0, ROW_COUNT = 4 };
    const int damage[][2] = {{ROW_COUNT, 3}, {PAGE_TYPE, 0xff}};
    for (size_t i = 0; i < COUNT_OF(damage); i++) {
        served *server = served_new("");
        served_room room = room_make(server, KALAH, true);
        play_moves(&room, "3 1");
        assert_int_equal(served_stop(server, SIGTERM), 0);
        set_byte(server->data, CHANGES_PAGE + damage[i][0], damage[i][1]);
        served_start(server, "");
        assert_refused(server, room_ask(&room, "GET", "", NO_TOKEN, ""), 500, "fault");
        room_forget(&room);
        served_free(server);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(killing_the_server_loses_no_move),
        cmocka_unit_test(a_move_that_cannot_be_stored_is_told_to_nobody),
        cmocka_unit_test(sigterm_ends_streams_in_good_order),
        cmocka_unit_test(a_damaged_room_is_a_fault_and_harms_no_other),
        cmocka_unit_test(a_damaged_page_is_a_fault),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
