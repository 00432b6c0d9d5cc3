#include "engine/search/transposition.h"

#include "base/minmax.h"
#include "platform/memory.h"

#include <limits.h>
#include <string.h>

enum { LEAST_BUCKETS = 64, FIRST_BUCKETS = 1 << 15 };

_Static_assert(sizeof(hash_bucket) == 64, "a bucket is a cache line");

void tt_free(transposition_table *table) {
    large_free(table->buckets, table->capacity * sizeof(hash_bucket));
    *table = (transposition_table){0};
}

bool tt_prepare(transposition_table *table, uint64_t bytes, bool keep) {
    uint64_t most = min_u64(bytes, SIZE_MAX) / sizeof(hash_bucket);
    size_t capacity = LEAST_BUCKETS;
    while (capacity <= most / 2) {
        capacity *= 2;
    }
    if (capacity != table->capacity) {
        tt_free(table);
        table->buckets = large_alloc(capacity * sizeof(hash_bucket));
        if (!table->buckets) {
            return false;
        }
        table->capacity = capacity;
        keep = false;
    }
    if (!keep) {
        table->count = min_size(capacity, FIRST_BUCKETS);
        memset(table->buckets, 0, table->count * sizeof(hash_bucket));
    }
    table->age = (table->age + 1) % HASH_AGES;
    return true;
}

/* Each bucket is copied, and each entry is then dropped from the copy where it does not belong. */
void tt_grow(transposition_table *table) {
    const size_t count = table->count;
    for (size_t index = 0; index < count; index++) {
        hash_bucket *low = &table->buckets[index];
        hash_bucket *high = memcpy(low + count, low, sizeof *low);
        for (int way = 0; way < HASH_WAYS; way++) {
            hash_key key = {{low->key[way][0], low->key[way][1]}};
            hash_bucket *wrong = hash_of(key) & count ? low : high;
            atomic_store_explicit(&wrong->packed[way], 0, memory_order_relaxed);
        }
    }
    table->count = 2 * count;
}

/* Deep entries of this search are worth most. A certain one may have cost next to nothing, so it
 * counts as middling. */
static int worth(const transposition_table *table, uint32_t packed) {
    enum { CERTAIN_WORTH = 8, LOST_EACH_AGE = 4 };
    if (!packed) {
        return INT_MIN;
    }
    int depth = hash_unpack(packed).depth;
    int searches_ago = (int)((table->age - (packed >> 13)) % HASH_AGES);
    return (depth == HASH_CERTAIN ? CERTAIN_WORTH : depth) - LOST_EACH_AGE * searches_ago;
}

static int way_to_replace(const transposition_table *table, const hash_bucket *bucket,
                          hash_key key) {
    int cheapest = 0;
    int least = INT_MAX;
    for (int way = 0; way < HASH_WAYS; way++) {
        if (hash_way_holds(bucket, way, key)) {
            return way;
        }
        int value = worth(table, atomic_load_explicit(&bucket->packed[way], memory_order_relaxed));
        cheapest = value < least ? way : cheapest;
        least = value < least ? value : least;
    }
    return cheapest;
}

void hash_store(const transposition_table *table, hash_bucket *bucket, hash_key key,
                hash_entry entry) {
    uint32_t version = atomic_load_explicit(&bucket->version, memory_order_relaxed) & ~1U;
    if (!atomic_compare_exchange_strong_explicit(&bucket->version, &version, version + 1,
                                                 memory_order_acquire, memory_order_relaxed)) {
        return;
    }
    int way = way_to_replace(table, bucket, key);
    uint32_t packed = (uint32_t)entry.score << 16 | table->age << 13 | (uint32_t)entry.depth << 6 |
                      ((uint32_t)entry.move & 15) << 2 | entry.bound;
    atomic_store_explicit(&bucket->key[way][0], key.half[0], memory_order_release);
    atomic_store_explicit(&bucket->key[way][1], key.half[1], memory_order_release);
    atomic_store_explicit(&bucket->packed[way], packed, memory_order_release);
    atomic_store_explicit(&bucket->version, version + 2, memory_order_release);
}
