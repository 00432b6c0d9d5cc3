/* What changes no room: its events and record, who is there, and the server's health. */
#include "base/number.h"
#include "core/sides.h"
#include "platform/clock.h"
#include "server/api/call.h"
#include "server/rooms/storage.h"
#include "server/rooms/view.h"

/* Each event is the whole room, so a reader who has missed more than this loses nothing by it. */
enum { MAX_EVENTS_REPLAYED = 64, MAX_BYTES_REPLAYED = 128 << 10, RECONNECT_MS = 1000 };

static bool admit_stream(api_call *call) {
    const int most = call->client->allowed->streams;
    if (call->client->streams >= most) {
        return REFUSE(call->refused, REFUSED_TOO_OFTEN, "one address may hold %d streams", most);
    }
    /* The rest are kept for moves, so that watchers cannot stop the games. */
    const int for_streams = call->api->options->max_connections * 3 / 4;
    return streams_count(call->api->streams) < for_streams ||
           REFUSE(call->refused, REFUSED_FULL, "the server is at its limit of %d streams",
                  for_streams);
}

/* The first revision to send, which is past the last if the reader is up to date. */
static int first_unseen(const api_call *call) {
    const int last = room_last_revision(&call->room);
    int seen = 0;
    if (!number_read_int(http_request_header(call->request, "Last-Event-ID"), 0, last, &seen)) {
        return last; /* a newcomer, or one who is ahead of a restored backup */
    }
    return last - seen > MAX_EVENTS_REPLAYED ? last - MAX_EVENTS_REPLAYED + 1 : seen + 1;
}

bool route_events(api_call *call) {
    if (!admit_stream(call)) {
        return false;
    }
    text_buffer opening = {0};
    text_printf(&opening, "retry: %d\n\n", RECONNECT_MS);
    bool sound = true;
    const int last = room_last_revision(&call->room);
    for (int at = first_unseen(call); sound && at <= last; at++) {
        at = opening.length > MAX_BYTES_REPLAYED ? last : at;
        sound = call_advance_room(call, at);
        if (sound) {
            view_write_event(&opening, &call->room, call->api->options);
        }
    }
    if (sound) {
        call->answer->stream =
            streams_open(call->api->streams, call->request, call->client, call->room.id, &opening);
        sound = call->answer->stream || REFUSE(call->refused, REFUSED_FAULT, "out of memory");
    }
    text_free(&opening);
    return sound;
}

bool route_presence(api_call *call) {
    enum { HERE, AWAY };
    static const char *const states[] = {[HERE] = "here", [AWAY] = "away", NULL};
    int state = HERE;
    if (!body_choice(call->body, "state", states[HERE], states, &state, call->refused)) {
        return false;
    }
    presence *seats = &call->api->presence;
    const double now = clock_seconds();
    presence_note(seats, call->room.id, call->side, state == HERE, now);
    const bool met = presence_is_here(seats, call->room.id, side_opponent(call->side), now);
    json_put_string(call->json, "opponent", states[met ? HERE : AWAY]);
    return true;
}

bool route_record(api_call *call) {
    return refusal_check(
        call->refused, REFUSED_FAULT,
        view_write_record(&call->answer->record, &call->room, &call->refused->why));
}

bool route_health(api_call *call) {
    json_put_string(call->json, "status", "ok");
    json_put_string(call->json, "version", duru_version());
    json_put_int(call->json, "rooms", storage_room_count(call->api->data));
    json_put_int(call->json, "streams", streams_count(call->api->streams));
    return true;
}
