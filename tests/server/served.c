#include "server/served.h"

#include "duru/event.h"

#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>
#ifdef __linux__
#include <sys/prctl.h>
#endif

static void become_server(const served *self, const char *flags) {
    const char *words[32] = {getenv("DURU"), "serve",   "--json", "--port", "0",
                             "--data",       self->data};
    char copy[256];
    snprintf(copy, sizeof copy, "%s", flags);
    int count = 7;
    for (char *word = strtok(copy, " "); word; word = strtok(NULL, " ")) {
        words[count++] = word;
    }
    if (self->max_file_size) {
        const rlim_t size = (rlim_t)self->max_file_size;
        signal(SIGXFSZ, SIG_IGN);
        setrlimit(RLIMIT_FSIZE, &(struct rlimit){size, size});
    }
#ifdef __linux__
    prctl(PR_SET_PDEATHSIG, SIGKILL); /* a test that fails leaves no server behind */
#endif
    if (words[0]) {
        execv(words[0], (char *const *)words);
    }
    _exit(1);
}

void served_start(served *self, const char *flags) {
    int ends[2] = {0};
    wire_require(pipe(ends) == 0, "making a pipe");
    self->process = fork();
    wire_require(self->process >= 0, "starting a process");
    if (self->process == 0) {
        dup2(ends[1], STDOUT_FILENO);
        become_server(self, flags);
    }
    close(ends[1]);
    json_t *announced = json_loadfd(ends[0], JSON_DISABLE_EOF_CHECK, NULL);
    wire_require(announced != NULL, "starting the program that $DURU names");
    self->port = number_at(announced, "port");
    json_decref(announced);
    close(ends[0]);
}

served *served_new(const char *flags) {
    served *self = calloc(1, sizeof *self);
    const char *scratch = getenv("TMPDIR");
    snprintf(self->folder, sizeof self->folder, "%s/duru-XXXXXX", scratch ? scratch : "/tmp");
    wire_require(mkdtemp(self->folder) != NULL, "making a folder");
    snprintf(self->data, sizeof self->data, "%s/rooms", self->folder);
    served_start(self, flags);
    return self;
}

int served_stop(served *self, int signal) {
    int status = 0;
    wire_require(self->process > 0 && kill(self->process, signal) == 0 &&
                     waitpid(self->process, &status, 0) == self->process,
                 "stopping the server");
    self->process = 0;
    return status;
}

void served_free(served *self) {
    wire_require(!self->process || served_stop(self, SIGTERM) == 0, "a clean exit on SIGTERM");
    /* A clean stop leaves just the one file. */
    wire_require(unlink(self->data) == 0 && rmdir(self->folder) == 0, "removing the data");
    json_decref(self->last.json);
    free(self);
}

static int conclude(served *self, wire *over) {
    json_decref(self->last.json);
    wire_require(wire_await_reply(over, &self->last), "getting a reply");
    wire_close(over);
    return self->last.status;
}

int served_ask(served *self, const char *method, const char *path, const char *headers,
               const char *body) {
    wire over = wire_open(self->port);
    wire_send(&over, method, path, headers, body);
    return conclude(self, &over);
}

static void take_seat(served_room *room) {
    json_t *seated = room->server->last.json;
    const int side = strcmp(text_at(seated, "side"), "north") == 0;
    snprintf(room->id, sizeof room->id, "%s", text_at(seated, "id"));
    snprintf(room->tokens[side], sizeof room->tokens[side], "%s", text_at(seated, "token"));
    room_adopt(room, seated);
}

served_room room_make(served *server, const char *body, bool joined) {
    served_room room = {.server = server};
    wire_require(served_ask(server, "POST", "/api/rooms", "", body) == 201, "making a room");
    take_seat(&room);
    if (joined) {
        wire_require(room_ask(&room, "POST", "join", NO_TOKEN, "") == 200, "joining a room");
        take_seat(&room);
    }
    return room;
}

void room_forget(served_room *room) {
    room_adopt(room, NULL);
}

void room_adopt(served_room *room, json_t *state) {
    json_incref(state);
    json_decref(room->state);
    room->state = state;
}

json_t *room_fetch(served_room *room) {
    wire_require(room_ask(room, "GET", "", NO_TOKEN, "") == 200, "fetching a room");
    return room->state;
}

void room_send(const served_room *room, wire *over, const char *method, const char *action,
               int side, const char *body) {
    char path[128];
    char header[128] = "";
    snprintf(path, sizeof path, "/api/rooms/%s%s%s", room->id, *action ? "/" : "", action);
    if (side != NO_TOKEN) {
        snprintf(header, sizeof header, "Authorization: Bearer %s\r\n", room->tokens[side]);
    }
    wire_send(over, method, path, header, body);
}

int room_ask(served_room *room, const char *method, const char *action, int side,
             const char *body) {
    wire over = wire_open(room->server->port);
    room_send(room, &over, method, action, side, body);
    const int status = conclude(room->server, &over);
    if (json_object_get(room->server->last.json, "revision")) {
        room_adopt(room, room->server->last.json);
    }
    return status;
}

static const char *body_with(const served_room *room, const char *field, const char *value) {
    static char body[256];
    snprintf(body, sizeof body, "{\"revision\": %d, \"%s\": \"%s\"}",
             number_at(room->state, "revision"), field, value);
    return body;
}

int room_post(served_room *room, const char *action, int side, const char *field,
              const char *value) {
    return room_ask(room, "POST", action, side, body_with(room, field, value));
}

wire room_watch(const served_room *room, const char *last_seen) {
    char path[128];
    char header[128] = "";
    snprintf(path, sizeof path, "/api/rooms/%s/events", room->id);
    if (last_seen) {
        snprintf(header, sizeof header, "Last-Event-ID: %s\r\n", last_seen);
    }
    wire stream = wire_open(room->server->port);
    wire_send(&stream, "GET", path, header, "");
    wire_reply reply;
    wire_require(wire_await_reply(&stream, &reply) && strstr(reply.head, "text/event-stream"),
                 "opening a stream");
    return stream;
}

int room_turn(const served_room *room) {
    return strcmp(text_at(room->state, "turn"), "north") == 0 ? DURU_NORTH : DURU_SOUTH;
}

bool room_is_over(const served_room *room) {
    return strcmp(text_at(room->state, "result"), "null") != 0;
}

const char *room_some_move(const served_room *room, uint64_t choice) {
    const json_t *moves = json_object_get(room->state, "moves");
    wire_require(json_array_size(moves) > 0, "finding a legal move");
    return body_with(room, "move",
                     json_string_value(json_array_get(moves, choice % json_array_size(moves))));
}

const char *text_at(const json_t *json, const char *path) {
    while (*path) {
        const size_t length = strcspn(path, ".");
        json = json_object_getn(json, path, length);
        path += length + (path[length] == '.');
    }
    if (json_is_null(json)) {
        return "null";
    }
    return json_is_string(json) ? json_string_value(json) : "";
}

int number_at(const json_t *json, const char *name) {
    return (int)json_integer_value(json_object_get(json, name));
}
