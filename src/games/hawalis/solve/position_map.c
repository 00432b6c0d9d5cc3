#include "games/hawalis/solve/position_map.h"

#include <stdlib.h>

enum { FIRST_CAPACITY = 256 };

void map_free(position_map *map) {
    free(map->slots);
    *map = (position_map){0};
}

/* The slot that holds `key`, or the free one where it belongs. */
static map_slot *slot_of(const position_map *map, hawalis_key key) {
    const uint64_t low = hawalis_key_low(key);
    const uint32_t high = hawalis_key_high(key);
    for (uint64_t index = hawalis_key_hash(key);; index++) {
        map_slot *slot = &map->slots[index & (map->capacity - 1)];
        if (slot->low == 0 || (slot->low == low && slot->high == high)) {
            return slot;
        }
    }
}

uint32_t *map_get(const position_map *map, hawalis_key key) {
    map_slot *slot = map->count ? slot_of(map, key) : NULL;
    return slot && slot->low ? &slot->value : NULL;
}

bool map_entry(const position_map *map, size_t index, hawalis_key *key, uint32_t *value) {
    const map_slot *slot = &map->slots[index];
    *key = hawalis_key_join(slot->low, slot->high);
    *value = slot->value;
    return slot->low != 0;
}

static bool grow(position_map *map) {
    position_map grown = {.capacity = map->capacity ? 2 * map->capacity : FIRST_CAPACITY,
                          .count = map->count};
    grown.slots = calloc(grown.capacity, sizeof *grown.slots);
    if (!grown.slots) {
        return false;
    }
    for (size_t index = 0; index < map->capacity; index++) {
        const map_slot *slot = &map->slots[index];
        if (slot->low) {
            *slot_of(&grown, hawalis_key_join(slot->low, slot->high)) = *slot;
        }
    }
    free(map->slots);
    *map = grown;
    return true;
}

uint32_t *map_put(position_map *map, hawalis_key key) {
    if (map->count >= map->capacity / 4 * 3 && !grow(map)) {
        return NULL;
    }
    map_slot *slot = slot_of(map, key);
    if (!slot->low) {
        *slot = (map_slot){hawalis_key_low(key), hawalis_key_high(key), 0};
        map->count++;
    }
    return &slot->value;
}
