#include "games/hawalis/solve/transposition.h"

#include "games/hawalis/solve/proof_number.h"
#include "platform/memory.h"

#include <string.h>

_Static_assert(sizeof(proof_bucket) == 64, "a bucket is one cache line");

bool proof_tt_init(proof_tt *tt, uint64_t bytes) {
    uint64_t count = bytes / sizeof(proof_bucket);
    uint64_t most = SIZE_MAX / sizeof(proof_bucket);
    most = most < UINT32_MAX ? most : UINT32_MAX;
    *tt = (proof_tt){.count = (size_t)(count < 1 ? 1 : count < most ? count : most)};
    tt->buckets = large_alloc(tt->count * sizeof(proof_bucket));
    return tt->buckets != NULL;
}

void proof_tt_free(proof_tt *tt) {
    large_free(tt->buckets, tt->count * sizeof(proof_bucket));
    *tt = (proof_tt){0};
}

bool proof_tt_resize(proof_tt *tt, uint64_t bytes) {
    proof_tt resized;
    if (!proof_tt_init(&resized, bytes)) {
        return false;
    }
    for (size_t index = 0; index < proof_tt_capacity(tt); index++) {
        hawalis_key key;
        proof_entry found;
        if (proof_tt_entry(tt, index, &key, &found)) {
            proof_tt_store(&resized, proof_tt_locate(&resized, hawalis_key_hash(key)), key, found);
        }
    }
    proof_tt_free(tt);
    *tt = resized;
    return true;
}

void proof_tt_clear(proof_tt *tt, uint64_t bytes) {
    proof_tt resized;
    if (bytes / sizeof(proof_bucket) != tt->count && proof_tt_init(&resized, bytes)) {
        proof_tt_free(tt);
        *tt = resized;
    } else {
        memset(tt->buckets, 0, tt->count * sizeof(proof_bucket));
    }
}

bool proof_tt_entry(const proof_tt *tt, size_t index, hawalis_key *key, proof_entry *found) {
    const proof_bucket *bucket = &tt->buckets[index / BUCKET_ENTRIES];
    size_t slot = index % BUCKET_ENTRIES;
    *key = hawalis_key_join(bucket->low[slot], bucket->high[slot]);
    *found = bucket->found[slot];
    return bucket->low[slot] != 0;
}

void proof_tt_forget(proof_tt *tt, int counters) {
    for (size_t index = 0; index < proof_tt_capacity(tt); index++) {
        hawalis_key key;
        proof_entry found;
        if (proof_tt_entry(tt, index, &key, &found) && hawalis_key_counters(key) == counters) {
            tt->buckets[index / BUCKET_ENTRIES].low[index % BUCKET_ENTRIES] = 0;
        }
    }
}

/* A free entry, or else the one that took the least work. */
static int cheapest_slot(const proof_bucket *bucket) {
    int cheapest = 0;
    for (int slot = 0; slot < BUCKET_ENTRIES; slot++) {
        if (bucket->low[slot] == 0) {
            return slot;
        }
        cheapest = bucket->found[slot].work < bucket->found[cheapest].work ? slot : cheapest;
    }
    return cheapest;
}

static proof_entry merged(proof_entry old, proof_entry next) {
    if (old.known & KNOWN_DECISIVE) {
        return old;
    }
    if ((old.known & KNOWN_CANNOT_LOSE) && next.known != KNOWN_WIN) {
        next.move = old.move;
    }
    next.known = (next.known | old.known) & 7U;
    next.work = pn_pack(pn_unpack(old.work) + pn_unpack(next.work));
    return next;
}

void proof_tt_store(proof_tt *tt, proof_bucket *bucket, hawalis_key key, proof_entry found) {
    proof_tt_lock(tt, bucket);
    int slot = proof_tt_slot(bucket, key);
    if (slot >= 0) {
        found = merged(bucket->found[slot], found);
    } else {
        slot = cheapest_slot(bucket);
        bucket->low[slot] = hawalis_key_low(key);
        bucket->high[slot] = hawalis_key_high(key);
    }
    bucket->found[slot] = found;
    proof_tt_unlock(tt, bucket);
}
