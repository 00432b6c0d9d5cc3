/* Just enough of an HTTP/1.1 client to talk to our own server on loopback, with control over when
 * each byte is sent and read. Anything unexpected ends the program with a message. */
#ifndef SERVER_WIRE_H
#define SERVER_WIRE_H

#include "base/text.h"

#include <jansson.h>

typedef struct {
    int socket;
    text_buffer received;
    text_buffer events; /* a stream's body, out of its chunks */
} wire;

typedef struct {
    int status;
    char head[2048];
    json_t *json; /* the body; a string if it is not JSON, and NULL for a stream */
} wire_reply;

_Noreturn void wire_give_up(const char *what);

static inline void wire_require(bool condition, const char *what) {
    if (!condition) {
        wire_give_up(what);
    }
}

wire wire_open(int port);
void wire_close(wire *self);

/* `headers` are whole lines, or "". */
void wire_send(wire *self, const char *method, const char *path, const char *headers,
               const char *body);
void wire_send_bytes(wire *self, const char *bytes);
/* Waits for some bytes. False if the connection has ended. */
bool wire_receive(wire *self);

/* These take what has been received in full, or return false or NULL. The caller releases the JSON.
 * An event's id is checked against its revision. */
bool wire_take_reply(wire *self, wire_reply *reply);
json_t *wire_take_event(wire *self);

/* The same, but they wait, and give false or NULL only if the connection ends first. */
bool wire_await_reply(wire *self, wire_reply *reply);
json_t *wire_await_event(wire *self);

#endif
