/* An exact map from Hawalis positions to numbers. It grows as needed, and forgets nothing. */
#ifndef GAMES_HAWALIS_SOLVE_POSITION_MAP_H
#define GAMES_HAWALIS_SOLVE_POSITION_MAP_H

#include "games/hawalis/rules/key.h"

#include <stddef.h>

typedef struct {
    uint64_t low; /* 0 in a free slot */
    uint32_t high;
    uint32_t value;
} map_slot;

/* All zeros is the empty map. */
typedef struct {
    map_slot *slots;
    size_t capacity, count;
} position_map;

void map_free(position_map *map);

/* Both return where the position's value is, until the next map_put. map_get gives NULL if the
 * position is absent; map_put then adds it with the value 0, and gives NULL if there is no room. */
uint32_t *map_get(const position_map *map, hawalis_key key);
uint32_t *map_put(position_map *map, hawalis_key key);

/* Reads slot `index`, below the capacity. False if it is free. */
bool map_entry(const position_map *map, size_t index, hawalis_key *key, uint32_t *value);

#endif
