/* Making a room, taking a seat, and moving a seat to another browser. */
#include "duru/words.h"
#include "server/api/call.h"
#include "server/rooms/referee.h"
#include "server/rooms/store.h"

#include <stdio.h>
#include <time.h>

enum { CODE_SECONDS = 600 };

static bool make_secret(api_call *call, char *text, size_t size) {
    return refusal_check(call->refused, REFUSED_FAULT,
                         secret_make(text, size, &call->refused->why));
}

/* Gives the seat that `change` takes to `token`. Only this answer ever holds it. */
static bool hand_over(api_call *call, const room_change *change, const char *token) {
    if (!call_change_room(call, &call->room, change)) {
        return false;
    }
    store_set_token(call->api->data, call->room.id, change->side, token);
    json_put_string(call->json, "token", token);
    json_put_string(call->json, "side", duru_side_name(change->side));
    return call_show_room(call);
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

bool route_create(api_call *call) {
    const char *name = NULL;
    room_change change;
    char token[TOKEN_SIZE];
    if (!read_game(call) || !read_side(call) ||
        !body_text(call->body, "name", "", &name, call->refused) ||
        !referee_seat(call->side, name, &change, call->refused) || !call_admit_room(call) ||
        !make_secret(call, call->room.id, ROOM_ID_SIZE) ||
        !make_secret(call, token, sizeof token)) {
        return false;
    }
    call->room.created = time(NULL);
    store_add_room(call->api->data, &call->room);
    call->answer->created = true;
    return hand_over(call, &change, token);
}

bool route_join(api_call *call) {
    const char *name = NULL;
    room_change change;
    char token[TOKEN_SIZE];
    return body_text(call->body, "name", "", &name, call->refused) &&
           referee_join(&call->room, name, &change, call->refused) &&
           make_secret(call, token, sizeof token) && hand_over(call, &change, token);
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
    store_set_code(call->api->data, call->room.id, call->side, code, expires);
    char grouped[CODE_SIZE + 2];
    snprintf(grouped, sizeof grouped, "%.4s-%.4s-%.4s", code, code + 4, code + 8);
    json_put_string(call->json, "code", grouped);
    json_put_int(call->json, "expires", expires);
    return true;
}

bool route_claim(api_call *call) {
    const char *typed = NULL;
    char code[CODE_SIZE];
    char id[ROOM_ID_SIZE];
    if (!body_text(call->body, "code", NULL, &typed, call->refused)) {
        return false;
    }
    if (!secret_read_code(typed, code) ||
        !store_find_code(call->api->data, code, time(NULL), id, &call->side)) {
        return REFUSE(call->refused, REFUSED_BAD_CODE, "that code is wrong, used or out of date");
    }
    const room_change change = change_of(CHANGE_CLAIM, call->side, "");
    char token[TOKEN_SIZE];
    return call_load_room(call, id) && call_check_length(call) &&
           make_secret(call, token, sizeof token) && hand_over(call, &change, token);
}
