/* The input is requests to a room that has both its players, three lines each: the method and the
 * path, in which @ is the room's id; a header's value, or "south" or "north" for that seat's token;
 * and the body. This file stands in for libmicrohttpd's connections, so no socket is opened. */
#include "fuzz/support.h"
#include "server/api/api.h"

#include <jansson.h>
#include <limits.h>
#include <netinet/in.h>
#include <stdio.h>

enum { WORD_SIZE = 128, PLENTY = 1 << 30 };

struct MHD_Connection {
    const char *header; /* the value of whichever is asked for */
};

const char *MHD_lookup_connection_value(struct MHD_Connection *connection, enum MHD_ValueKind kind,
                                        const char *key) {
    (void)kind, (void)key;
    return connection->header;
}

int MHD_get_connection_values(struct MHD_Connection *connection, enum MHD_ValueKind kind,
                              MHD_KeyValueIterator iterator, void *iterator_cls) {
    iterator(iterator_cls, kind, "X-Forwarded-For", connection->header);
    return 1;
}

const union MHD_ConnectionInfo *MHD_get_connection_info(struct MHD_Connection *connection,
                                                        enum MHD_ConnectionInfoType info_type,
                                                        ...) {
    (void)connection, (void)info_type;
    static struct sockaddr_in peer = {.sin_family = AF_INET};
    static const union MHD_ConnectionInfo info = {.client_addr = (struct sockaddr *)&peer};
    return &info;
}

/* The server reports only its own faults, and no request may cause one. */
static void report(const char *message) {
    fuzz_fail(message, __FILE__, __LINE__);
}

static const server_options options = {.behind_proxy = true,
                                       .max_body = 4096,
                                       .max_rooms = 8,
                                       .max_revisions = 40,
                                       .max_connections = 8,
                                       .remote = {PLENTY, PLENTY, PLENTY},
                                       .local = {PLENTY, PLENTY, PLENTY},
                                       .report = report};
static api server = {.options = &options};
static char room_id[WORD_SIZE], bearers[2][WORD_SIZE];

/* Returns the answer's JSON, or NULL if it has none. */
static json_t *ask(const char *method, const char *path, const char *header, const char *text) {
    struct MHD_Connection connection = {header};
    text_buffer body = {0};
    text_append(&body, text);
    const http_request request = {&connection, method, path, &body};
    api_answer answer = {0};
    api_work_out(&server, &request, &answer);
    json_t *json = NULL;
    if (answer.refused.kind == REFUSED_NOTHING) {
        json = json_loads(text_string(&answer.json.text), JSON_REJECT_DUPLICATES, NULL);
        CLAIM(json);
    }
    api_answer_free(&answer);
    text_free(&body);
    return json;
}

static void take_seat(duru_side side, const char *path, const char *body) {
    json_t *seat = ask("POST", path, "", body);
    const char *id = NULL;
    const char *token = NULL;
    CLAIM(json_unpack(seat, "{s:s, s:s}", "token", &token, "id", &id) == 0);
    snprintf(room_id, sizeof room_id, "%s", id);
    snprintf(bearers[side], sizeof bearers[side], "Bearer %s", token);
    json_decref(seat);
}

int LLVMFuzzerInitialize(int *count, char ***words) {
    (void)count, (void)words;
    char path[PATH_MAX];
    duru_error error;
    snprintf(path, sizeof path, "%s/rooms.sqlite", fuzz_folder());
    server.streams = streams_new();
    server.clients = clients_new(&options);
    CLAIM(server.streams && server.clients && !database_open(path, &server.data, &error));
    take_seat(DURU_SOUTH, "/api/rooms", "{\"game\": \"kalah:pits=3\", \"side\": \"south\"}");
    snprintf(path, sizeof path, "/api/rooms/%s/join", room_id);
    take_seat(DURU_NORTH, path, "");
    CLAIM(database_commit(server.data, &error) == DURU_OK);
    return 0;
}

static void make_request(char **rest) {
    char *target = fuzz_line(rest);
    const char *method = strsep(&target, " ");
    const char *before_id = target ? strsep(&target, "@") : "";
    const char *header = fuzz_line(rest);
    const char *body = fuzz_line(rest);
    if (strcmp(header, "south") == 0 || strcmp(header, "north") == 0) {
        header = bearers[*header == 'n'];
    }
    text_buffer path = {0};
    text_printf(&path, "/api/%s%s%s", before_id, target ? room_id : "", target ? target : "");
    json_decref(ask(method, text_string(&path), header, body));
    text_free(&path);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    char *text = fuzz_text(data, size);
    for (char *rest = text; *rest;) {
        make_request(&rest);
    }
    /* A failed batch is rolled back, so the next input finds the room as this one did. */
    duru_error error;
    database_fail(server.data, "undone");
    database_commit(server.data, &error);
    CLAIM(strstr(error.message, "undone"));
    streams_settle(server.streams, false);
    free(text);
    return 0;
}
