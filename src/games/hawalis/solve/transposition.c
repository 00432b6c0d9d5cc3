#include "games/hawalis/solve/transposition.h"

#include "games/hawalis/solve/proof_number.h"
#include "platform/memory.h"

#include <string.h>

_Static_assert(sizeof(store_bucket) == 64, "a bucket is one cache line");

bool store_init(proof_store *store, uint64_t bytes) {
    uint64_t count = bytes / sizeof(store_bucket);
    uint64_t most = SIZE_MAX / sizeof(store_bucket);
    most = most < UINT32_MAX ? most : UINT32_MAX;
    *store = (proof_store){.count = (size_t)(count < 1 ? 1 : count < most ? count : most)};
    store->buckets = large_alloc(store->count * sizeof(store_bucket));
    return store->buckets != NULL;
}

void store_free(proof_store *store) {
    large_free(store->buckets, store->count * sizeof(store_bucket));
    *store = (proof_store){0};
}

bool store_resize(proof_store *store, uint64_t bytes) {
    proof_store resized;
    if (!store_init(&resized, bytes)) {
        return false;
    }
    for (size_t index = 0; index < store_capacity(store); index++) {
        hawalis_key key;
        finding found;
        if (store_entry(store, index, &key, &found)) {
            store_save(&resized, store_locate(&resized, hawalis_key_hash(key)), key, found);
        }
    }
    store_free(store);
    *store = resized;
    return true;
}

void store_clear(proof_store *store, uint64_t bytes) {
    proof_store resized;
    if (bytes / sizeof(store_bucket) != store->count && store_init(&resized, bytes)) {
        store_free(store);
        *store = resized;
    } else {
        memset(store->buckets, 0, store->count * sizeof(store_bucket));
    }
}

bool store_entry(const proof_store *store, size_t index, hawalis_key *key, finding *found) {
    const store_bucket *bucket = &store->buckets[index / BUCKET_ENTRIES];
    size_t slot = index % BUCKET_ENTRIES;
    *key = hawalis_key_join(bucket->low[slot], bucket->high[slot]);
    *found = bucket->found[slot];
    return bucket->low[slot] != 0;
}

void store_forget(proof_store *store, int counters) {
    for (size_t index = 0; index < store_capacity(store); index++) {
        hawalis_key key;
        finding found;
        if (store_entry(store, index, &key, &found) && hawalis_key_counters(key) == counters) {
            store->buckets[index / BUCKET_ENTRIES].low[index % BUCKET_ENTRIES] = 0;
        }
    }
}

/* A free entry, or else the one that took the least work. */
static int cheapest_slot(const store_bucket *bucket) {
    int cheapest = 0;
    for (int slot = 0; slot < BUCKET_ENTRIES; slot++) {
        if (bucket->low[slot] == 0) {
            return slot;
        }
        cheapest = bucket->found[slot].work < bucket->found[cheapest].work ? slot : cheapest;
    }
    return cheapest;
}

static finding merged(finding old, finding next) {
    if (old.known & KNOWN_DECISIVE) {
        return old;
    }
    if ((old.known & KNOWN_CANNOT_LOSE) && next.known != KNOWN_WIN) {
        next.move = old.move;
    }
    next.known = (next.known | old.known) & 7U;
    next.work = effort_pack(effort_unpack(old.work) + effort_unpack(next.work));
    return next;
}

void store_save(proof_store *store, store_bucket *bucket, hawalis_key key, finding found) {
    store_lock(store, bucket);
    int slot = store_slot(bucket, key);
    if (slot >= 0) {
        found = merged(bucket->found[slot], found);
    } else {
        slot = cheapest_slot(bucket);
        bucket->low[slot] = hawalis_key_low(key);
        bucket->high[slot] = hawalis_key_high(key);
    }
    bucket->found[slot] = found;
    store_unlock(store, bucket);
}
