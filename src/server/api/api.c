/* The routes, and the checks that they share. */
#include "server/api/call.h"
#include "server/rooms/storage.h"

#include <stdio.h>
#include <string.h>
#include <strings.h>
#include <time.h>

static const char api_prefix[] = "/api/";
static const char room_prefix[] = "/api/rooms/";

/* What is found before a route's function is called. Each needs those before it. */
typedef enum { NEEDS_NOTHING, NEEDS_LOG, NEEDS_ROOM, NEEDS_SEAT } route_needs;

typedef struct {
    const char *method;
    const char *action; /* what follows /api/, or for a room what follows /api/rooms/ID/ */
    route_needs needs;
    bool (*run)(api_call *call);
    const char *fields[5];
} route;

static const route routes[] = {
    {"GET", "health", NEEDS_NOTHING, route_health, {NULL}},
    {"POST", "rooms", NEEDS_NOTHING, route_create, {"game", "position", "side", "name"}},
    {"POST", "claim", NEEDS_NOTHING, route_claim, {"code"}},
    {"POST", "code", NEEDS_NOTHING, route_look_up_code, {"code"}},
    {"GET", "", NEEDS_ROOM, call_show_room, {NULL}},
    {"GET", "events", NEEDS_LOG, route_events, {NULL}},
    {"GET", "record", NEEDS_ROOM, route_record, {NULL}},
    {"POST", "join", NEEDS_ROOM, route_join, {"name"}},
    {"GET", "seat", NEEDS_SEAT, route_seat, {NULL}},
    {"POST", "code", NEEDS_SEAT, route_code, {NULL}},
    {"POST", "cancel", NEEDS_SEAT, route_cancel, {NULL}},
    {"POST", "presence", NEEDS_SEAT, route_presence, {"state"}},
    {"POST", "moves", NEEDS_SEAT, route_move, {"revision", "move"}},
    {"POST", "resign", NEEDS_SEAT, route_resign, {"revision"}},
    {"POST", "draw", NEEDS_SEAT, route_offer, {"revision", "action"}},
    {"POST", "takeback", NEEDS_SEAT, route_offer, {"revision", "action"}},
    {"POST", "rematch", NEEDS_SEAT, route_offer, {"revision", "action"}},
};

static bool begins_with(const char *text, const char *prefix) {
    return strncmp(text, prefix, strlen(prefix)) == 0;
}

bool api_owns(const char *path) {
    return begins_with(path, api_prefix);
}

/* Sets the call's action. `id` gets the room's, or stays "" if the path has none that could be. */
static const route *find_route(api_call *call, char id[ROOM_ID_SIZE]) {
    const char *path = call->request->path;
    const bool in_room = begins_with(path, room_prefix);
    call->action = path + strlen(in_room ? room_prefix : api_prefix);
    if (in_room) {
        const size_t length = strcspn(call->action, "/");
        snprintf(id, ROOM_ID_SIZE, "%.*s", length < ROOM_ID_SIZE ? (int)length : 0, call->action);
        call->action += length + (call->action[length] == '/');
    }
    for (size_t i = 0; i < sizeof routes / sizeof *routes; i++) {
        if ((routes[i].needs != NEEDS_NOTHING) == in_room &&
            strcmp(routes[i].action, call->action) == 0) {
            return &routes[i];
        }
    }
    return NULL;
}

static bool check_rate(api_call *call) {
    call->refused->retry_seconds = client_spend_request(call->client);
    return call->refused->retry_seconds == 0 ||
           REFUSE(call->refused, REFUSED_TOO_OFTEN, "one address may make %d requests a second",
                  call->client->allowed->requests_a_second);
}

static bool check_method(api_call *call, const route *found) {
    const bool reads = strcmp(found->method, "GET") == 0;
    const char *method = call->request->method;
    if (strcmp(method, found->method) == 0 || (reads && strcmp(method, "HEAD") == 0)) {
        return true;
    }
    call->answer->allowed_methods = reads ? "GET, HEAD" : found->method;
    return REFUSE(call->refused, REFUSED_WRONG_METHOD, "this route takes %s", found->method);
}

static bool check_size(api_call *call) {
    return call->request->body || REFUSE(call->refused, REFUSED_TOO_LARGE,
                                         "the body is over %d bytes", call->api->options->max_body);
}

static bool find_seat(api_call *call) {
    static const char scheme[] = "Bearer ";
    const char *header = http_request_header(call->request, "Authorization");
    if (strncasecmp(header, scheme, strlen(scheme)) != 0) {
        return REFUSE(call->refused, REFUSED_BAD_TOKEN,
                      "this route needs a seat's token, as \"Authorization: Bearer TOKEN\"");
    }
    const char *token = header + strlen(scheme);
    token += strspn(token, " ");
    return storage_find_token(call->api->data, call->room.id, token, &call->side) ||
           REFUSE(call->refused, REFUSED_BAD_TOKEN, "that token has no seat in this room");
}

static bool follow_route(api_call *call) {
    char id[ROOM_ID_SIZE] = "";
    const route *found = find_route(call, id);
    if (!found) {
        return REFUSE(call->refused, REFUSED_NO_ROUTE, "there is no such route");
    }
    return check_method(call, found) && check_size(call) &&
           (found->needs < NEEDS_LOG || call_load_room(call, id)) &&
           (found->needs < NEEDS_SEAT || find_seat(call)) &&
           body_read(call->request->body, found->fields, &call->body, call->refused) &&
           (found->needs < NEEDS_ROOM ||
            call_advance_room(call, room_last_revision(&call->room))) &&
           found->run(call);
}

void api_work_out(api *self, const http_request *request, api_answer *answer) {
    api_call call = {
        .api = self,
        .request = request,
        .client = clients_behind(self->clients, request),
        .answer = answer,
        .json = &answer->json,
        .refused = &answer->refused,
    };
    json_open_object(call.json, NULL);
    const bool was_damaged = database_is_damaged(self->data);
    if (check_rate(&call) && follow_route(&call)) {
        json_close_object(call.json);
    }
    if (!was_damaged && database_is_damaged(self->data)) {
        (void)REFUSE(call.refused, REFUSED_FAULT, "the server's file of rooms is damaged");
        answer->met_damage = true; /* the commit will report it */
    } else if (answer->refused.kind == REFUSED_FAULT && !was_damaged) {
        self->options->report(answer->refused.why.message);
    }
    json_decref(call.body);
    room_free(&call.room);
}

void api_expire_rooms(api *self) {
    enum { AT_ONCE = 100 }; /* so that a backlog does not hold up the games */
    const int64_t oldest_kept = time(NULL) - self->options->expiry_seconds;
    char id[ROOM_ID_SIZE];
    for (int i = 0; i < AT_ONCE && storage_remove_stale_room(self->data, oldest_kept, id); i++) {
        streams_end(self->streams, id);
    }
}
