/* What a seated player does: moves, resignation and offers. */
#include "server/api/call.h"
#include "server/rooms/referee.h"
#include "server/rooms/storage.h"

#include <string.h>
#include <time.h>

static bool make(api_call *call, const room_change *change) {
    return call_change_room(call, &call->room, change) && call_show_room(call);
}

static bool check_revision(api_call *call) {
    int64_t revision = 0;
    return body_revision(call->body, &revision, call->refused) &&
           referee_check_revision(&call->room, revision, call->refused);
}

bool route_move(api_call *call) {
    int64_t revision = 0;
    const char *move = NULL;
    if (!body_revision(call->body, &revision, call->refused) ||
        !body_text(call->body, "move", NULL, &move, call->refused)) {
        return false;
    }
    if (referee_is_repeat(&call->room, call->side, revision, move)) {
        return call_show_room(call);
    }
    room_change change;
    return referee_check_revision(&call->room, revision, call->refused) &&
           call_check_length(call) &&
           referee_move(&call->room, call->side, move, &change, call->refused) &&
           make(call, &change);
}

bool route_resign(api_call *call) {
    room_change change;
    return (!body_has(call->body, "revision") || check_revision(call)) &&
           referee_resign(&call->room, call->side, &change, call->refused) && make(call, &change);
}

/* The same start, with the sides changed. Each player keeps their token, so none need be sent. */
static bool open_rematch(api_call *call, const char *id) {
    const room *old = &call->room;
    room next = {.created = time(NULL)};
    memcpy(next.id, id, sizeof next.id);
    memcpy(next.spec, old->spec, sizeof next.spec);
    memcpy(next.start, old->start, sizeof next.start);
    storage_add_room(call->api->data, &next);
    storage_swap_tokens_into(call->api->data, old->id, next.id);
    storage_cancel_codes(call->api->data, old->id); /* they would move a seat in the wrong game */
    const room_change south = change_of(CHANGE_JOIN, DURU_SOUTH, old->seats[DURU_NORTH].name);
    const room_change north = change_of(CHANGE_JOIN, DURU_NORTH, old->seats[DURU_SOUTH].name);
    const bool opened =
        call_change_room(call, &next, &south) && call_change_room(call, &next, &north);
    room_free(&next);
    return opened;
}

bool route_offer(api_call *call) {
    static const char *const actions[] = {
        [ACTION_OFFER] = "offer",
        [ACTION_ACCEPT] = "accept",
        [ACTION_DECLINE] = "decline",
        [ACTION_WITHDRAW] = "withdraw",
        NULL,
    };
    const offer_kind kind = (offer_kind)name_index(offer_names, call->action);
    int action = 0;
    room_change change;
    if (!body_choice(call->body, "action", NULL, actions, &action, call->refused) ||
        !check_revision(call) || !call_check_length(call) ||
        !referee_offer(&call->room, call->side, kind, (offer_action)action, &change,
                       call->refused)) {
        return false;
    }
    if (change.type == CHANGE_REMATCH &&
        !(call_admit_room(call) && open_rematch(call, change.detail))) {
        return false;
    }
    return make(call, &change);
}
