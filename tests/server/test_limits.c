/* Each limit, on a server that has it set low. */
#include "server/expecting.h"

#include <poll.h>
#include <stdio.h>
#include <string.h>

static int health(served *server, const char *headers) {
    return served_ask(server, "GET", "/api/health", headers, "");
}

static void a_body_has_a_size(void **state) {
    (void)state;
    served *server = served_new("--max-body 64");
    static char body[200000];
    snprintf(body, sizeof body, "%-64s", KALAH);
    assert_int_equal(served_ask(server, "POST", "/api/rooms", "", body), 201);
    snprintf(body, sizeof body, "%-65s", KALAH);
    assert_refused(server, served_ask(server, "POST", "/api/rooms", "", body), 413, "too-large");
    memset(body, ' ', sizeof body - 1);
    assert_refused(server, served_ask(server, "POST", "/api/rooms", "", body), 413, "too-large");

    const char *const unusual[] = {
        "Content-Length: 99999999999\r\n\r\n",
        "Transfer-Encoding: chunked\r\n\r\n21\r\n{                                \r\n"
        "21\r\n                                }\r\n0\r\n\r\n",
    };
    for (size_t i = 0; i < COUNT_OF(unusual); i++) {
        wire over = wire_open(server->port);
        wire_send_bytes(&over, "POST /api/rooms HTTP/1.1\r\nHost: localhost\r\n");
        wire_send_bytes(&over, unusual[i]);
        wire_reply reply;
        assert_true(wire_await_reply(&over, &reply));
        assert_int_equal(reply.status, 413);
        json_decref(reply.json);
        wire_close(&over);
    }
    served_free(server);
}

static void rooms_have_a_number_and_a_length(void **state) {
    (void)state;
    served *server = served_new("--max-rooms 1 --max-revisions 3");
    served_room room = room_make(server, KALAH, true);
    assert_refused(server, served_ask(server, "POST", "/api/rooms", "", KALAH), 503, "full");
    play_moves(&room, "3 1");
    assert_refused(server, room_post(&room, "moves", DURU_NORTH, "move", "1"), 409, "too-long");
    assert_int_equal(room_ask(&room, "POST", "resign", DURU_NORTH, ""), 200);
    room_forget(&room);
    served_free(server);
}

static int create_from(served *server, const char *forwarded) {
    char header[128];
    snprintf(header, sizeof header, "X-Forwarded-For: %s\r\n", forwarded);
    return served_ask(server, "POST", "/api/rooms", header, KALAH);
}

/* Addresses share an allowance by chance once in 65,536 pairs, so each check has two tries. */
static bool admits_either(served *server, const char *one, const char *other) {
    return create_from(server, one) == 201 || create_from(server, other) == 201;
}

static void only_a_declared_proxy_names_the_client(void **state) {
    (void)state;
    served *server = served_new("--max-new-rooms 1");
    assert_int_equal(create_from(server, "192.0.2.1"), 201);
    assert_refused(server, create_from(server, "192.0.2.2"), 429, "too-often");
    served_free(server);

    server = served_new("--max-new-rooms 1 --behind-proxy");
    assert_int_equal(create_from(server, "192.0.2.1"), 201);
    assert_int_equal(create_from(server, "192.0.2.9, 192.0.2.1"), 429);
    assert_int_equal(create_from(server, "::ffff:192.0.2.1"), 429);
    assert_true(admits_either(server, "192.0.2.1, 192.0.2.2", "192.0.2.1, 192.0.2.3"));
    assert_true(admits_either(server, "2001:db8::1", "2001:db8:1::1"));
    assert_int_equal(create_from(server, "2001:db8::2"), 429);
    served_free(server);
}

static void requests_have_a_rate(void **state) {
    (void)state;
    served *server = served_new("--max-rate 1 --behind-proxy");
    int answered = 0;
    while (answered < 100 && health(server, "") == 200) {
        answered++;
    }
    assert_in_range(answered, 10, 99);
    assert_string_equal(text_at(server->last.json, "error"), "too-often");
    assert_contains(server->last.head, "Retry-After: 1\r\n");
    assert_int_equal(health(server, "X-Forwarded-For: 192.0.2.1\r\n"), 200);
    served_free(server);
}

static void await_streams(served *server, int count) {
    for (int i = 0;
         i < 600 && (health(server, "") != 200 || number_at(server->last.json, "streams") != count);
         i++) {
        poll(NULL, 0, 50);
    }
    assert_int_equal(number_at(server->last.json, "streams"), count);
}

static void streams_have_a_number_and_are_given_back(void **state) {
    (void)state;
    served *server = served_new("--max-streams 1");
    served_room room = room_make(server, KALAH, true);
    wire stream = room_watch(&room, NULL);
    assert_refused(server, room_ask(&room, "GET", "events", NO_TOKEN, ""), 429, "too-often");
    wire_close(&stream);
    await_streams(server, 0);
    stream = room_watch(&room, NULL);
    wire_close(&stream);
    room_forget(&room);
    served_free(server);
}

static void one_address_has_a_number_of_connections(void **state) {
    (void)state;
    served *server = served_new("--max-streams 1");
    wire held[5];
    for (size_t i = 0; i < COUNT_OF(held); i++) {
        held[i] = wire_open(server->port);
        wire_send(&held[i], "GET", "/host.json", "", "");
        assert_int_equal(wire_receive(&held[i]), i < 4);
    }
    for (size_t i = 0; i < COUNT_OF(held); i++) {
        wire_close(&held[i]);
    }
    served_free(server);
}

static void watchers_leave_connections_for_moves(void **state) {
    (void)state;
    served *server = served_new("--max-connections 4");
    served_room room = room_make(server, KALAH, true);
    wire streams[] = {room_watch(&room, "1"), room_watch(&room, "1"), room_watch(&room, "1")};
    assert_refused(server, room_ask(&room, "GET", "events", NO_TOKEN, ""), 503, "full");
    play_moves(&room, "3");
    for (size_t i = 0; i < COUNT_OF(streams); i++) {
        assert_event(&streams[i], 2);
        wire_close(&streams[i]);
    }
    room_forget(&room);
    served_free(server);
}

static void an_idle_connection_is_closed_but_not_a_quiet_stream(void **state) {
    (void)state;
    served *server = served_new("--idle-timeout 1");
    served_room room = room_make(server, KALAH, true);
    wire stream = room_watch(&room, "1");
    wire idle = wire_open(server->port);
    wire_send_bytes(&idle, "POST /api/rooms HTTP/1.1\r\nContent-Length: 9\r\n\r\n{");
    assert_false(wire_receive(&idle));
    play_moves(&room, "3");
    assert_event(&stream, 2);
    wire_close(&idle);
    wire_close(&stream);
    room_forget(&room);
    served_free(server);
}

static void a_room_expires_a_time_after_its_last_change(void **state) {
    (void)state;
    served *server = served_new("--expire-days 2");
    served_room left = room_make(server, KALAH, true);
    served_room played = room_make(server, KALAH, true);
    wire stream = room_watch(&left, "1");
    const char *a_day_and_more = "UPDATE rooms SET updated = updated - 100000";
    tamper(server, a_day_and_more);
    play_moves(&played, "3");
    tamper(server, a_day_and_more);
    assert_null(wire_await_event(&stream));
    assert_refused(server, room_ask(&left, "GET", "", NO_TOKEN, ""), 404, "no-room");
    play_moves(&played, "1");
    wire_close(&stream);
    room_forget(&left);
    room_forget(&played);
    served_free(server);
}

/* Cookies are the worst case, since libmicrohttpd copies them. */
static void six_kilobytes_of_headers_fit(void **state) {
    (void)state;
    served *server = served_new("");
    text_buffer headers = {0};
    for (int i = 0; i < 28; i++) {
        text_printf(&headers, "X-%d: 1\r\n", i);
    }
    text_printf(&headers, "Cookie: a=%0*d\r\n", (6 << 10) - (int)headers.length, 0);
    assert_int_equal(served_ask(server, "POST", "/api/rooms", text_string(&headers), KALAH), 201);
    text_free(&headers);
    served_free(server);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_body_has_a_size),
        cmocka_unit_test(six_kilobytes_of_headers_fit),
        cmocka_unit_test(rooms_have_a_number_and_a_length),
        cmocka_unit_test(only_a_declared_proxy_names_the_client),
        cmocka_unit_test(requests_have_a_rate),
        cmocka_unit_test(streams_have_a_number_and_are_given_back),
        cmocka_unit_test(one_address_has_a_number_of_connections),
        cmocka_unit_test(watchers_leave_connections_for_moves),
        cmocka_unit_test(an_idle_connection_is_closed_but_not_a_quiet_stream),
        cmocka_unit_test(a_room_expires_a_time_after_its_last_change),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
