#include "games/kalawacki/solve/transposition.h"

#include "platform/memory.h"

typedef struct endgame_part part;

static uint64_t hash_of_key(endgame_key key) {
    return scramble(key.board + scramble(key.kinds));
}

static size_t home_of(const part *within, uint64_t hash) {
    return (size_t)((hash >> 32) * within->capacity >> 32);
}

/* The key's own entry, or the empty one where it would go. */
static endgame_entry *place_of(const part *within, endgame_key key, uint64_t hash) {
    for (size_t at = home_of(within, hash);; at = at + 1 < within->capacity ? at + 1 : 0) {
        endgame_entry *entry = &within->entries[at];
        if (!entry->key.board || (entry->key.board == key.board && entry->key.kinds == key.kinds)) {
            return entry;
        }
    }
}

static bool grow(endgame_store *store, part *old, uint64_t most_bytes) {
    enum { LEAST_ENTRIES = 512 };
    const uint64_t capacity = (uint64_t)old->capacity * 3 / 2 + LEAST_ENTRIES;
    const uint64_t bytes = capacity * sizeof(endgame_entry);
    if (store->bytes + bytes > most_bytes || capacity > UINT32_MAX || bytes > SIZE_MAX) {
        return false;
    }
    const part grown = {large_alloc((size_t)bytes), old->count, (size_t)capacity};
    if (!grown.entries) {
        return false;
    }
    for (size_t i = 0; i < old->capacity; i++) {
        const endgame_entry *entry = &old->entries[i];
        if (entry->key.board) {
            *place_of(&grown, entry->key, hash_of_key(entry->key)) = *entry;
        }
    }
    large_free(old->entries, old->capacity * sizeof(endgame_entry));
    store->bytes += bytes - old->capacity * sizeof(endgame_entry);
    *old = grown;
    return true;
}

endgame_entry *endgame_find(endgame_store *store, endgame_key key, uint64_t most_bytes) {
    const uint64_t hash = hash_of_key(key);
    part *within = &store->parts[hash % ENDGAME_PARTS];
    endgame_entry *entry = within->capacity ? place_of(within, key, hash) : NULL;
    if (entry && entry->key.board) {
        return entry;
    }
    if (!entry || within->count >= within->capacity / 4 * 3) {
        if (!grow(store, within, most_bytes)) {
            return NULL;
        }
        entry = place_of(within, key, hash);
    }
    within->count++;
    *entry = (endgame_entry){key, {.high = ENDGAME_UNSEEN}};
    return entry;
}

void endgame_prefetch(const endgame_store *store, endgame_key key) {
    const uint64_t hash = hash_of_key(key);
    const part *within = &store->parts[hash % ENDGAME_PARTS];
    if (within->capacity) {
        __builtin_prefetch(&within->entries[home_of(within, hash)]);
    }
}

void endgame_store_clear(endgame_store *store) {
    for (int i = 0; i < ENDGAME_PARTS; i++) {
        large_free(store->parts[i].entries, store->parts[i].capacity * sizeof(endgame_entry));
    }
    *store = (endgame_store){0};
}
