/* What alpha-beta has learned of positions, shared by its threads.
 *
 * A key is the position itself, not a hash of it, so no collision can spoil a proof. No thread ever
 * waits: a writer that finds a bucket in use drops its entry, and a reader that sees one change
 * under it finds nothing. */
#ifndef ENGINE_SEARCH_TRANSPOSITION_H
#define ENGINE_SEARCH_TRANSPOSITION_H

#include "base/random.h"

#include <stdatomic.h>
#include <stdbool.h>
#include <stddef.h>

typedef struct {
    uint64_t half[2];
} hash_key;

typedef enum { BOUND_LOWER = 1, BOUND_UPPER = 2, BOUND_EXACT = 3 } hash_bound;

enum {
    HASH_CERTAIN = 127, /* the depth of a bound that rests on no estimate */
    HASH_WAYS = 3,
    HASH_AGES = 8,
};

/* Packed, with 0 for an empty slot:
 *
 *     31        16 15   13 12     6 5    2 1     0
 *     |   score   |  age  |  depth | move | bound |
 */
typedef struct {
    int score, depth, move;
    hash_bound bound;
} hash_entry;

/* One cache line. `version` is odd while a writer is at work. */
typedef struct {
    _Atomic uint64_t key[HASH_WAYS][2];
    _Atomic uint32_t packed[HASH_WAYS];
    _Atomic uint32_t version;
} hash_bucket;

/* Only the first `count` buckets are in use, so that a short search touches little memory. All
 * zeros is a table without any. */
typedef struct {
    hash_bucket *buckets;
    size_t count, capacity; /* powers of two */
    uint32_t age;
} transposition_table;

/* Readies the table for a new search in at most `bytes`, or in a few kilobytes if that is more.
 * Entries survive if `keep` is set and the size stays. False if there is no memory. */
bool tt_prepare(transposition_table *table, uint64_t bytes, bool keep);
/* Doubles a `count` that is below the capacity, while no thread is using the table. */
void tt_grow(transposition_table *table);
void tt_free(transposition_table *table);

static inline uint64_t hash_of(hash_key key) {
    return scramble(key.half[0] + scramble(key.half[1]));
}

/* One key has two buckets, told apart by `variant`, 0 or 1. */
static inline hash_bucket *hash_bucket_of(const transposition_table *table, hash_key key,
                                          int variant) {
    return &table->buckets[(hash_of(key) ^ (uint64_t)variant) & (table->count - 1)];
}

static inline bool hash_way_holds(const hash_bucket *bucket, int way, hash_key key) {
    return atomic_load_explicit(&bucket->key[way][0], memory_order_acquire) == key.half[0] &&
           atomic_load_explicit(&bucket->key[way][1], memory_order_acquire) == key.half[1];
}

static inline hash_entry hash_unpack(uint32_t packed) {
    return (hash_entry){.score = (int16_t)(packed >> 16),
                        .depth = (int)(packed >> 6 & 127),
                        .move = (int)(packed >> 2 & 15),
                        .bound = (hash_bound)(packed & 3)};
}

static inline bool hash_find(const hash_bucket *bucket, hash_key key, hash_entry *entry) {
    uint32_t version = atomic_load_explicit(&bucket->version, memory_order_acquire);
    for (int way = 0; way < HASH_WAYS; way++) {
        if (hash_way_holds(bucket, way, key)) {
            uint32_t packed = atomic_load_explicit(&bucket->packed[way], memory_order_acquire);
            *entry = hash_unpack(packed);
            return packed && version % 2 == 0 &&
                   version == atomic_load_explicit(&bucket->version, memory_order_relaxed);
        }
    }
    return false;
}

/* Only the low four bits of the move are kept. */
void hash_store(const transposition_table *table, hash_bucket *bucket, hash_key key,
                hash_entry entry);

#endif
