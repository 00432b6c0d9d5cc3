#include "server/wire.h"

#include <errno.h>
#include <netinet/in.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/socket.h>
#include <sys/time.h>
#include <unistd.h>

enum { PATIENCE_SECONDS = 60 };

void wire_give_up(const char *what) {
    fprintf(stderr, "failed: %s (last system error: %s)\n", what, strerror(errno));
    exit(1);
}

wire wire_open(int port) {
    const struct sockaddr_in address = {.sin_family = AF_INET,
                                        .sin_port = htons((uint16_t)port),
                                        .sin_addr = {htonl(INADDR_LOOPBACK)}};
    const struct timeval patience = {.tv_sec = PATIENCE_SECONDS};
    const wire opened = {.socket = socket(AF_INET, SOCK_STREAM, 0)};
    wire_require(opened.socket >= 0, "opening a socket");
    setsockopt(opened.socket, SOL_SOCKET, SO_RCVTIMEO, &patience, sizeof patience);
    wire_require(connect(opened.socket, (const struct sockaddr *)&address, sizeof address) == 0,
                 "connecting to the server");
    return opened;
}

void wire_close(wire *self) {
    close(self->socket);
    text_free(&self->received);
    text_free(&self->events);
}

/* A connection that the server has closed shows when its reply is awaited. */
void wire_send_bytes(wire *self, const char *bytes) {
    send(self->socket, bytes, strlen(bytes), MSG_NOSIGNAL);
}

void wire_send(wire *self, const char *method, const char *path, const char *headers,
               const char *body) {
    text_buffer request = {0};
    text_printf(&request, "%s %s HTTP/1.1\r\nHost: localhost\r\n%sContent-Length: %zu\r\n\r\n%s",
                method, path, headers, strlen(body), body);
    wire_send_bytes(self, text_string(&request));
    text_free(&request);
}

bool wire_receive(wire *self) {
    char bytes[16384];
    const ssize_t count = recv(self->socket, bytes, sizeof bytes, 0);
    wire_require(count >= 0 || errno == ECONNRESET, "waiting for the server");
    if (count > 0) {
        text_append_bytes(&self->received, bytes, (size_t)count);
    }
    return count > 0;
}

static void drop_start(text_buffer *text, size_t count) {
    text->length -= count;
    memmove(text->data, text->data + count, text->length + 1);
}

bool wire_take_reply(wire *self, wire_reply *reply) {
    const char *text = text_string(&self->received);
    const char *blank_line = strstr(text, "\r\n\r\n");
    if (!blank_line) {
        return false;
    }
    const size_t head_size = (size_t)(blank_line - text) + 4;
    snprintf(reply->head, sizeof reply->head, "%.*s", (int)head_size, text);
    const char *length = strstr(reply->head, "Content-Length:");
    const size_t size = length ? strtoul(strchr(length, ':') + 1, NULL, 10) : 0;
    if (self->received.length < head_size + size) {
        return false;
    }
    reply->status = (int)strtol(text + strlen("HTTP/1.1"), NULL, 10);
    reply->json = NULL;
    if (strstr(reply->head, "application/json")) {
        reply->json = json_loadb(text + head_size, size, JSON_REJECT_DUPLICATES, NULL);
        wire_require(reply->json != NULL, "reading a reply's JSON");
    } else if (length) {
        reply->json = json_stringn(text + head_size, size);
    }
    drop_start(&self->received, head_size + size);
    return true;
}

static void take_chunks(wire *self) {
    for (;;) {
        const char *text = text_string(&self->received);
        const char *line_end = strstr(text, "\r\n");
        const size_t size = strtoul(text, NULL, 16);
        const size_t whole = line_end ? (size_t)(line_end - text) + size + 4 : SIZE_MAX;
        if (!line_end || size == 0 || self->received.length < whole) {
            return;
        }
        text_append_bytes(&self->events, line_end + 2, size);
        drop_start(&self->received, whole);
    }
}

json_t *wire_take_event(wire *self) {
    take_chunks(self);
    json_t *event = NULL;
    while (!event && strstr(text_string(&self->events), "\n\n")) {
        const char *text = text_string(&self->events);
        if (strncmp(text, "id: ", 4) == 0) {
            char *rest = NULL;
            const long id = strtol(text + 4, &rest, 10);
            wire_require(strncmp(rest, "\ndata: ", 7) == 0, "finding an event's data");
            event = json_loads(rest + 7, JSON_DISABLE_EOF_CHECK, NULL);
            wire_require(event && json_integer_value(json_object_get(event, "revision")) == id,
                         "reading an event");
        }
        drop_start(&self->events, (size_t)(strstr(text, "\n\n") - text) + 2);
    }
    return event;
}

bool wire_await_reply(wire *self, wire_reply *reply) {
    while (!wire_take_reply(self, reply)) {
        if (!wire_receive(self)) {
            return false;
        }
    }
    return true;
}

json_t *wire_await_event(wire *self) {
    json_t *event = wire_take_event(self);
    while (!event && strcmp(text_string(&self->received), "0\r\n\r\n") != 0 && wire_receive(self)) {
        event = wire_take_event(self);
    }
    return event;
}
