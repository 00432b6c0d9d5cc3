/* What the server's tests assert of its answers. */
#ifndef SERVER_EXPECTING_H
#define SERVER_EXPECTING_H

#include "server/served.h"
#include "support/test.h"

#define KALAH "{\"game\": \"kalah\"}"

/* `call` is a request to `server`. */
#define assert_refused(server, call, status, name)                                                 \
    do {                                                                                           \
        assert_int_equal(call, status);                                                            \
        assert_string_equal(text_at((server)->last.json, "error"), name);                          \
        assert_string_not_equal(text_at((server)->last.json, "reason"), "");                       \
    } while (0)

#define assert_shows(room, path, text) assert_string_equal(text_at((room).state, path), text)

/* For a group of tests that share a server, which is their state. */
int start_shared_server(void **state);
int stop_shared_server(void **state);

/* `moves` are parted by spaces, and must all be accepted. */
void play_moves(served_room *room, const char *moves);
/* Fails unless the server has the room just as it was last seen. */
void assert_unchanged(served_room *room);
/* The next event must have this revision. */
void assert_event(wire *stream, int revision);
/* Runs SQL on the server's file, behind its back. */
void tamper(const served *server, const char *sql);

#endif
