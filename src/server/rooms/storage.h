/* Rooms and seats in the database. It is the only copy: every request loads its room afresh, so
 * memory does not grow with the rooms, and a batch that fails leaves nothing to undo.
 *
 * Tokens, codes and keys come here as text, and only their hashes go further. */
#ifndef SERVER_ROOMS_STORAGE_H
#define SERVER_ROOMS_STORAGE_H

#include "server/rooms/database.h"
#include "server/rooms/room.h"

/* Fills in a room's start and log, without applying the log. DURU_NOT_FOUND if there is none, and
 * DURU_DAMAGED if it is not as it was saved. */
duru_status storage_load(database *data, const char *id, room *loaded, duru_error *error);
int storage_room_count(database *data);

/* A new room, without its log. */
void storage_add_room(database *data, const room *made);
/* The last change of the room's log, and the time in `updated`. */
void storage_add_change(database *data, const room *changed);
void storage_remove_room(database *data, const char *id);
/* Removes a room last changed before `time`, and gives its id. False if there is none. */
bool storage_remove_stale_room(database *data, int64_t time, char id[ROOM_ID_SIZE]);

/* The seat's earlier token and code, if any, stop working. */
void storage_set_token(database *data, const char *id, duru_side side, const char *token);
bool storage_find_token(database *data, const char *id, const char *token, duru_side *side);
/* Lets each token of one room play the opposite side in another. */
void storage_swap_tokens_into(database *data, const char *from_id, const char *to_id);

void storage_cancel_codes(database *data, const char *id);
void storage_set_code(database *data, const char *id, duru_side side, const char *code,
                      int64_t expires);
bool storage_find_code(database *data, const char *code, int64_t now, char id[ROOM_ID_SIZE],
                       duru_side *side);

/* Idempotency keys. Each is kept, with the request that it came with, as long as its room is. */
typedef enum { KEY_NEW, KEY_SAME_REQUEST, KEY_OTHER_REQUEST } key_use;
void storage_add_key(database *data, const char *id, const char *key, const char *request);
key_use storage_find_key(database *data, const char *key, const char *request,
                         char id[ROOM_ID_SIZE]);

#endif
