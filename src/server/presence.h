/* Which players have their room open. A player says so every few seconds, and is away once that
 * stops. An open stream would be worse evidence: a phone that loses its network never closes it. */
#ifndef SERVER_PRESENCE_H
#define SERVER_PRESENCE_H

#include "duru/event.h"

enum { PRESENCE_SECONDS = 12, PRESENCE_BUCKETS = 1 << 13, PRESENCE_WAYS = 8 };

typedef struct {
    uint64_t seat; /* a hash of the room and the side */
    double until;
} sighting;

/* Start from zeros. Its size is fixed: in a full bucket, the oldest sighting gives way. */
typedef struct {
    sighting buckets[PRESENCE_BUCKETS][PRESENCE_WAYS];
} presence;

/* `now` is in seconds, on a clock that never goes back. */
void presence_note(presence *self, const char *room_id, duru_side side, bool here, double now);
bool presence_is_here(presence *self, const char *room_id, duru_side side, double now);

#endif
