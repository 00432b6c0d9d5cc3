#include "server/api/call.h"

#include "server/rooms/storage.h"
#include "server/rooms/view.h"

#include <time.h>

bool call_load_room(api_call *call, const char *id) {
    const duru_status status = storage_load(call->api->data, id, &call->room, &call->refused->why);
    return refusal_check(call->refused, REFUSED_NO_ROOM,
                         status == DURU_NOT_FOUND ? DURU_BAD_INPUT : status);
}

bool call_advance_room(api_call *call, int revision) {
    return refusal_check(call->refused, REFUSED_FAULT,
                         room_advance(&call->room, revision, &call->refused->why));
}

bool call_admit_room(api_call *call) {
    const int most = call->api->options->max_rooms;
    if (storage_room_count(call->api->data) >= most) {
        return REFUSE(call->refused, REFUSED_FULL, "the server is at its limit of %d rooms", most);
    }
    call->refused->retry_seconds = client_spend_room(call->client);
    return call->refused->retry_seconds == 0 ||
           REFUSE(call->refused, REFUSED_TOO_OFTEN, "one address may make %d rooms an hour",
                  call->client->allowed->rooms_an_hour);
}

bool call_check_length(api_call *call) {
    const int most = call->api->options->max_revisions;
    return room_last_revision(&call->room) < most ||
           REFUSE(call->refused, REFUSED_TOO_LONG,
                  "the room is at its limit of %d revisions; its game can still be resigned or "
                  "exported",
                  most);
}

bool call_change_room(api_call *call, room *changed, const room_change *change) {
    api *self = call->api;
    refusal *refused = call->refused;
    const bool logged =
        room_log(changed, change) || REFUSE(refused, REFUSED_FAULT, "out of memory");
    if (!logged ||
        !refusal_check(refused, REFUSED_FAULT,
                       room_advance(changed, room_last_revision(changed), &refused->why))) {
        database_fail(self->data, refused->why.message);
        return false;
    }
    changed->updated = time(NULL);
    storage_add_change(self->data, changed);
    text_buffer event = {0};
    view_write_event(&event, changed, self->options);
    streams_send(self->streams, changed->id, &event);
    text_free(&event);
    return true;
}

bool call_show_room(api_call *call) {
    view_put_fields(call->json, &call->room, call->api->options);
    return true;
}
