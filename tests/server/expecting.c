#include "server/expecting.h"

#include <sqlite3.h>
#include <stdio.h>
#include <string.h>

int start_shared_server(void **state) {
    *state = served_new("");
    return 0;
}

int stop_shared_server(void **state) {
    served_free(*state);
    return 0;
}

void play_moves(served_room *room, const char *moves) {
    char copy[256];
    snprintf(copy, sizeof copy, "%s", moves);
    for (char *move = strtok(copy, " "); move; move = strtok(NULL, " ")) {
        assert_int_equal(room_post(room, "moves", room_turn(room), "move", move), 200);
    }
}

void assert_unchanged(served_room *room) {
    json_t *before = json_copy(room->state);
    json_object_del(before, "token");
    json_object_del(before, "side");
    assert_true(json_equal(before, room_fetch(room)));
    json_decref(before);
}

void assert_event(wire *stream, int revision) {
    json_t *event = wire_await_event(stream);
    assert_non_null(event);
    assert_int_equal(number_at(event, "revision"), revision);
    assert_null(json_object_get(event, "token"));
    json_decref(event);
}

void tamper(const served *server, const char *sql) {
    sqlite3 *connection = NULL;
    assert_int_equal(sqlite3_open(server->data, &connection), SQLITE_OK);
    sqlite3_busy_timeout(connection, 30000);
    assert_int_equal(sqlite3_exec(connection, sql, NULL, NULL, NULL), SQLITE_OK);
    sqlite3_close(connection);
}
