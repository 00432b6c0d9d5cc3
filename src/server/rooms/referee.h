/* What a player may do in a room as it stands. Each call gives the change to be logged, or returns
 * false with a refusal, and leaves the room as it is. */
#ifndef SERVER_ROOMS_REFEREE_H
#define SERVER_ROOMS_REFEREE_H

#include "server/rooms/refusal.h"
#include "server/rooms/room.h"

typedef enum { ACTION_OFFER, ACTION_ACCEPT, ACTION_DECLINE, ACTION_WITHDRAW } offer_action;

/* `name` is "" for none. The side is the seat that is free. */
bool referee_join(const room *at, const char *name, room_change *change, refusal *refused);
/* The first change of a room. */
bool referee_seat(duru_side side, const char *name, room_change *change, refusal *refused);

/* Whether `side` has already made this very move at that revision. */
bool referee_is_repeat(const room *at, duru_side side, int64_t revision, const char *move);
bool referee_check_revision(const room *at, int64_t revision, refusal *refused);
/* Throws the die, but only for a move that has passed every check. */
bool referee_move(const room *at, duru_side side, const char *move, room_change *change,
                  refusal *refused);
bool referee_resign(const room *at, duru_side side, room_change *change, refusal *refused);
/* A rematch that is accepted is given its new id. */
bool referee_offer(const room *at, duru_side side, offer_kind kind, offer_action action,
                   room_change *change, refusal *refused);

/* How many plies lead back to before `side`'s last move; 0 if there is none, or a die has been
 * thrown in them. */
int referee_takeback_plies(const duru_game *game, duru_side side);

#endif
