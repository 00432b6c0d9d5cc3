/* Making a room, taking a seat, moving a seat to another browser, and cancelling an invitation. */
#include "core/sides.h"
#include "duru/words.h"
#include "server/api/call.h"
#include "server/rooms/referee.h"
#include "server/rooms/storage.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

enum { CODE_SECONDS = 600 };

static bool make_secret(api_call *call, char *text, size_t size) {
    return refusal_check(call->refused, REFUSED_FAULT,
                         secret_make(text, size, &call->refused->why));
}

static bool show_seat(api_call *call, const char *token) {
    json_put_string(call->json, "token", token);
    return route_seat(call) && call_show_room(call);
}

static const char *key_of(const api_call *call) {
    return http_request_header(call->request, "Idempotency-Key");
}

/* Gives the seat that `change` takes to a new token. */
static bool hand_over(api_call *call, const room_change *change) {
    char token[TOKEN_SIZE];
    if (*key_of(call)) {
        secret_derive_token(key_of(call), call->room.id, token);
    } else if (!make_secret(call, token, sizeof token)) {
        database_fail(call->api->data, call->refused->why.message); /* the room may be half made */
        return false;
    }
    call->side = change->side;
    storage_set_token(call->api->data, call->room.id, call->side, token);
    return call_change_room(call, &call->room, change) && show_seat(call, token);
}

static bool hand_over_again(api_call *call, const char *id) {
    char token[TOKEN_SIZE];
    secret_derive_token(key_of(call), id, token);
    room_free(&call->room);
    return call_load_room(call, id) && call_advance_room(call, room_last_revision(&call->room)) &&
           (storage_find_token(call->api->data, id, token, &call->side) ||
            REFUSE(call->refused, REFUSED_SEAT_TAKEN, "that seat has since been claimed")) &&
           show_seat(call, token);
}

static bool seat_by_key(api_call *call, const char *request, bool (*seat)(api_call *)) {
    char id[ROOM_ID_SIZE];
    const key_use use = storage_find_key(call->api->data, key_of(call), request, id);
    if (use == KEY_SAME_REQUEST) {
        return hand_over_again(call, id);
    }
    if (use == KEY_OTHER_REQUEST) {
        return REFUSE(call->refused, REFUSED_KEY_REUSED,
                      "that Idempotency-Key came with another request");
    }
    const bool seated = seat(call);
    if (seated) {
        storage_add_key(call->api->data, call->room.id, key_of(call), request);
    }
    return seated;
}

/* Calls `seat`, unless it has succeeded for this request's key: then that seat is given again. */
static bool seat_once(api_call *call, bool (*seat)(api_call *)) {
    if (!*key_of(call)) {
        return seat(call);
    }
    if (strlen(key_of(call)) > MAX_KEY) {
        return REFUSE(call->refused, REFUSED_BAD_REQUEST, "Idempotency-Key is over %d bytes",
                      MAX_KEY);
    }
    /* The order and spacing of the body's fields make no difference. */
    char *body = json_dumps(call->body, JSON_COMPACT | JSON_SORT_KEYS);
    text_buffer request = {.failed = !body};
    text_printf(&request, "%s\n%s", call->request->path, body ? body : "");
    const bool seated = request.failed ? REFUSE(call->refused, REFUSED_FAULT, "out of memory")
                                       : seat_by_key(call, text_string(&request), seat);
    text_free(&request);
    free(body);
    return seated;
}

/* Sets the room's spec and start to the clean forms of those asked for. */
static bool read_game(api_call *call) {
    const char *spec = NULL;
    const char *position = NULL;
    duru_game *game = NULL;
    if (!body_text(call->body, "game", NULL, &spec, call->refused) ||
        !body_text(call->body, "position", "", &position, call->refused) ||
        !refusal_check(
            call->refused, REFUSED_BAD_REQUEST,
            duru_game_new(spec, *position ? position : NULL, &game, &call->refused->why))) {
        return false;
    }
    const char *start = duru_game_start(game);
    snprintf(call->room.spec, sizeof call->room.spec, "%s", duru_game_spec(game));
    snprintf(call->room.start, sizeof call->room.start, "%s", start ? start : "");
    const bool is_over = duru_game_result(game) != DURU_UNFINISHED;
    duru_game_free(game);
    return !is_over ||
           REFUSE(call->refused, REFUSED_BAD_REQUEST, "that position is a finished game");
}

static bool read_side(api_call *call) {
    enum { RANDOM = 2 };
    static const char *const words[] = {"south", "north", [RANDOM] = "random", NULL};
    int side = 0;
    const bool read =
        body_choice(call->body, "side", "south", words, &side, call->refused) &&
        (side != RANDOM || refusal_check(call->refused, REFUSED_FAULT,
                                         secret_number_below(2, &side, &call->refused->why)));
    call->side = side == DURU_NORTH ? DURU_NORTH : DURU_SOUTH;
    return read;
}

static bool create(api_call *call) {
    const char *name = NULL;
    room_change change;
    if (!read_game(call) || !read_side(call) ||
        !body_text(call->body, "name", "", &name, call->refused) ||
        !referee_seat(call->side, name, &change, call->refused) || !call_admit_room(call) ||
        !make_secret(call, call->room.id, ROOM_ID_SIZE)) {
        return false;
    }
    call->room.created = time(NULL);
    storage_add_room(call->api->data, &call->room);
    return hand_over(call, &change);
}

bool route_create(api_call *call) {
    call->answer->created = true;
    return seat_once(call, create);
}

static bool join(api_call *call) {
    const char *name = NULL;
    room_change change;
    return body_text(call->body, "name", "", &name, call->refused) &&
           referee_join(&call->room, name, &change, call->refused) && hand_over(call, &change);
}

bool route_join(api_call *call) {
    return seat_once(call, join);
}

bool route_cancel(api_call *call) {
    if (call->room.seats[side_opponent(call->side)].taken) {
        return REFUSE(call->refused, REFUSED_SEAT_TAKEN, "the invitation has been accepted");
    }
    storage_remove_room(call->api->data, call->room.id);
    streams_end(call->api->streams, call->room.id);
    return true;
}

bool route_seat(api_call *call) {
    json_put_string(call->json, "side", duru_side_name(call->side));
    return true;
}

bool route_code(api_call *call) {
    char code[CODE_SIZE];
    if (!make_secret(call, code, sizeof code)) {
        return false;
    }
    const int64_t expires = time(NULL) + CODE_SECONDS;
    storage_set_code(call->api->data, call->room.id, call->side, code, expires);
    char grouped[CODE_SIZE + 2];
    snprintf(grouped, sizeof grouped, "%.4s-%.4s-%.4s", code, code + 4, code + 8);
    json_put_string(call->json, "code", grouped);
    json_put_int(call->json, "expires", expires);
    return true;
}

/* Finds the room, and sets the call's side. */
static bool read_code(api_call *call, char id[ROOM_ID_SIZE]) {
    const char *typed = NULL;
    char code[CODE_SIZE];
    return body_text(call->body, "code", NULL, &typed, call->refused) &&
           ((secret_read_code(typed, code) &&
             storage_find_code(call->api->data, code, time(NULL), id, &call->side)) ||
            REFUSE(call->refused, REFUSED_BAD_CODE, "that code is wrong, used or out of date"));
}

bool route_look_up_code(api_call *call) {
    char id[ROOM_ID_SIZE];
    if (!read_code(call, id)) {
        return false;
    }
    json_put_string(call->json, "id", id);
    return route_seat(call);
}

static bool claim(api_call *call) {
    char id[ROOM_ID_SIZE];
    if (!read_code(call, id) || !call_load_room(call, id) || !call_check_length(call)) {
        return false;
    }
    const room_change change = change_of(CHANGE_CLAIM, call->side, "");
    return hand_over(call, &change);
}

bool route_claim(api_call *call) {
    return seat_once(call, claim);
}
