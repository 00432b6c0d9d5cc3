/* One request on its way through a route. By the time the route's function is called, the rate has
 * been checked, the body read, and the room and the seat found if the route has them.
 *
 * Functions here return false if they refuse the request. A route makes all its checks before its
 * first write, so a refusal changes nothing. */
#ifndef SERVER_API_CALL_H
#define SERVER_API_CALL_H

#include "server/api/api.h"
#include "server/api/body.h"
#include "server/rooms/room.h"

typedef struct {
    api *api;
    const http_request *request;
    client *client;
    const char *action; /* the last part of the path */
    json_t *body;
    room room;
    duru_side side;
    api_answer *answer;
    json_writer *json; /* an open object, for the answer's fields */
    refusal *refused;
} api_call;

/* Loads the call's room, without applying its log. */
bool call_load_room(api_call *call, const char *id);
bool call_advance_room(api_call *call, int revision);

/* Whether the server, and this client's allowance, have space for one more room. */
bool call_admit_room(api_call *call);
/* Whether the log of the call's room may grow. */
bool call_check_length(api_call *call);
/* Logs a change to `changed`, applies it, saves it, and tells the room's streams. */
bool call_change_room(api_call *call, room *changed, const room_change *change);
/* Puts the call's room in the answer. Always true. */
bool call_show_room(api_call *call);

/* seats.c */
bool route_create(api_call *call);
bool route_join(api_call *call);
bool route_seat(api_call *call);
bool route_code(api_call *call);
bool route_look_up_code(api_call *call);
bool route_claim(api_call *call);
bool route_cancel(api_call *call);

/* playing.c */
bool route_move(api_call *call);
bool route_resign(api_call *call);
bool route_offer(api_call *call);

/* watching.c */
bool route_events(api_call *call);
bool route_presence(api_call *call);
bool route_record(api_call *call);
bool route_health(api_call *call);

#endif
