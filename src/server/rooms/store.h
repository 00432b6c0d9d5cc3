/* Rooms and seats in the database. It is the only copy: every request loads its room afresh, so
 * memory does not grow with the rooms, and a batch that fails leaves nothing to undo.
 *
 * Tokens and codes come here as text, and only their hashes go further. */
#ifndef SERVER_ROOMS_STORE_H
#define SERVER_ROOMS_STORE_H

#include "server/rooms/database.h"
#include "server/rooms/room.h"

/* Fills in a room's start and log, without applying the log. DURU_NOT_FOUND if there is none. */
duru_status store_load(database *data, const char *id, room *loaded, duru_error *error);
int store_room_count(database *data);

/* A new room, without its log. */
void store_add_room(database *data, const room *made);
/* The last change of the room's log, and the time in `updated`. */
void store_add_change(database *data, const room *changed);
/* Removes a room last changed before `time`, and gives its id. False if there is none. */
bool store_remove_stale_room(database *data, int64_t time, char id[ROOM_ID_SIZE]);

/* The seat's earlier token and code, if any, stop working. */
void store_set_token(database *data, const char *id, duru_side side, const char *token);
bool store_find_token(database *data, const char *id, const char *token, duru_side *side);
/* Lets each token of one room play the opposite side in another. */
void store_swap_tokens_into(database *data, const char *from_id, const char *to_id);

void store_set_code(database *data, const char *id, duru_side side, const char *code,
                    int64_t expires);
bool store_find_code(database *data, const char *code, int64_t now, char id[ROOM_ID_SIZE],
                     duru_side *side);

#endif
