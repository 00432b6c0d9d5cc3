#include "games/hawalis/solve/transposition.h"

#include "base/random.h"
#include "games/hawalis/solve/proof_number.h"
#include "platform/memory.h"
#include "platform/thread_pool.h"

#define TT_STORE(field, value) atomic_store_explicit(&(field), value, memory_order_release)

enum { BUCKETS_A_TASK = 1 << 15 };

_Static_assert(sizeof(proof_bucket) == 64, "a bucket is one cache line");
_Static_assert(sizeof(proof_entry) == sizeof(uint64_t), "an entry is one word");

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

typedef struct {
    const proof_tt *from;
    proof_tt *to;
} rehash;

/* A bucket's number rises with the hash, so both tables are gone through in order. */
static void rehash_buckets(void *context, int worker, size_t task) {
    (void)worker;
    const rehash *job = context;
    const size_t end = task_end(task, job->from->count, BUCKETS_A_TASK);
    for (size_t index = task * BUCKETS_A_TASK; index < end; index++) {
        const proof_bucket *bucket = &job->from->buckets[index];
        for (int slot = 0; slot < BUCKET_ENTRIES; slot++) {
            const hawalis_key key = proof_tt_key(bucket, slot);
            if (key.mover) {
                proof_tt_store(job->to, proof_tt_locate(job->to, hawalis_key_hash(key)), key,
                               proof_tt_read(bucket, slot));
            }
        }
    }
}

bool proof_tt_resize(proof_tt *tt, uint64_t bytes, int threads) {
    proof_tt resized;
    if (!proof_tt_init(&resized, bytes)) {
        return false;
    }
    thread_pool pool = pool_new(threads, NULL);
    resized.shared = threads > 1;
    pool_run(&pool, tasks_for(tt->count, BUCKETS_A_TASK), 0, rehash_buckets,
             &(rehash){tt, &resized});
    resized.shared = false;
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

void proof_tt_forget(proof_tt *tt, int counters) {
    for (proof_bucket *bucket = tt->buckets; bucket < tt->buckets + tt->count; bucket++) {
        for (int slot = 0; slot < BUCKET_ENTRIES; slot++) {
            const hawalis_key key = proof_tt_key(bucket, slot);
            if (key.mover && hawalis_key_counters(key) == counters) {
                TT_STORE(bucket->low[slot], 0);
            }
        }
    }
}

/* A free entry, or else the one that took the least work. */
static int cheapest_slot(const proof_bucket *bucket) {
    int cheapest = 0;
    for (int slot = 0; slot < BUCKET_ENTRIES; slot++) {
        if (TT_LOAD(bucket->low[slot]) == 0) {
            return slot;
        }
        if (proof_tt_read(bucket, slot).work < proof_tt_read(bucket, cheapest).work) {
            cheapest = slot;
        }
    }
    return cheapest;
}

/* A slice adds less to a long search than its last bit is worth. So that sum is rounded up or down
 * by chance, which is right on average. */
static uint16_t added_work(uint16_t old, uint16_t next, uint64_t seed) {
    const proof_number sum = pn_unpack(old) + pn_unpack(next);
    const proof_number last_bit = (proof_number)1 << (old >> PN_FRACTION_BITS);
    return pn_pack(sum < PN_LONG ? sum : sum + (scramble(seed) & (last_bit - 1)));
}

static proof_entry merged(proof_entry old, proof_entry next, uint64_t seed) {
    if (old.known & KNOWN_DECISIVE) {
        return old;
    }
    if ((old.known & KNOWN_CANNOT_LOSE) && next.known != KNOWN_WIN) {
        next.move = old.move;
    }
    next.known = (next.known | old.known) & 7U;
    next.work = added_work(old.work, next.work, seed);
    return next;
}

/* Returns the odd version that it gave the bucket. */
static uint32_t begin_writing(const proof_tt *tt, proof_bucket *bucket) {
    for (;; threads_yield()) {
        uint32_t even = TT_LOAD(bucket->version) & ~1U;
        if (!tt->shared || atomic_compare_exchange_strong(&bucket->version, &even, even + 1)) {
            return even + 1;
        }
    }
}

void proof_tt_store(proof_tt *tt, proof_bucket *bucket, hawalis_key key, proof_entry found) {
    const uint32_t version = begin_writing(tt, bucket);
    int slot = proof_tt_slot(bucket, key);
    if (slot >= 0) {
        found = merged(proof_tt_read(bucket, slot), found, version);
    } else {
        slot = cheapest_slot(bucket);
        TT_STORE(bucket->low[slot], hawalis_key_low(key));
        TT_STORE(bucket->high[slot], hawalis_key_high(key));
    }
    uint64_t bytes = 0;
    memcpy(&bytes, &found, sizeof bytes);
    TT_STORE(bucket->entry[slot], bytes);
    TT_STORE(bucket->version, version + 1);
}
