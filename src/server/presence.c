#include "server/presence.h"

#include <string.h>
#include <xxhash.h>

static uint64_t seat_hash(const char *room_id, duru_side side) {
    return XXH64(room_id, strlen(room_id), (uint64_t)side);
}

/* The seat's own, or else the one that it would replace. */
static sighting *find(presence *self, uint64_t seat) {
    sighting *bucket = self->buckets[seat % PRESENCE_BUCKETS];
    sighting *oldest = bucket;
    for (sighting *each = bucket; each < bucket + PRESENCE_WAYS; each++) {
        if (each->seat == seat) {
            return each;
        }
        oldest = each->until < oldest->until ? each : oldest;
    }
    return oldest;
}

void presence_note(presence *self, const char *room_id, duru_side side, bool here, double now) {
    const uint64_t seat = seat_hash(room_id, side);
    *find(self, seat) = (sighting){seat, here ? now + PRESENCE_SECONDS : 0};
}

bool presence_is_here(presence *self, const char *room_id, duru_side side, double now) {
    const uint64_t seat = seat_hash(room_id, side);
    const sighting *last = find(self, seat);
    return last->seat == seat && last->until > now;
}
