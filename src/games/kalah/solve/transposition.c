#include "games/kalah/solve/transposition.h"

#include "platform/memory.h"
#include "platform/thread_pool.h"

void share_tt_free(share_tt *tt) {
    large_free(tt->buckets, (size_t)share_tt_bytes(tt->bits));
    *tt = (share_tt){0};
}

/* Each new bucket takes its entries from a single old one, so they all fit. */
static void move_bucket(const share_tt *from, size_t index, const share_tt *to) {
    for (int way = 0; way < TT_WAYS; way++) {
        const uint64_t entry =
            atomic_load_explicit(&from->buckets[index].entries[way], memory_order_relaxed);
        if (entry) {
            share_tt_key key =
                (share_tt_key)index << (TT_KEY_BITS - from->bits) | entry >> TT_TAG_SHIFT;
            atomic_store_explicit(&share_tt_bucket_of(to, key)->entries[way], entry,
                                  memory_order_relaxed);
        }
    }
}

/* So many new buckets fill a huge page, which one thread alone should fault in. */
enum { TASK_BUCKETS = 1 << 16 };

static void rehash(void *context, int worker, size_t task) {
    (void)worker;
    const share_tt *from_and_to = context;
    const size_t end = task_end(task, (size_t)1 << from_and_to[0].bits, TASK_BUCKETS);
    for (size_t index = task * TASK_BUCKETS; index < end; index++) {
        move_bucket(&from_and_to[0], index, &from_and_to[1]);
    }
}

bool share_tt_grow(share_tt *tt, int bits, int threads) {
    const uint64_t bytes = share_tt_bytes(bits);
    const share_tt grown = {bytes <= SIZE_MAX ? large_alloc((size_t)bytes) : NULL, bits};
    if (!grown.buckets) {
        return false;
    }
    if (tt->buckets) {
        thread_pool pool = pool_new(threads, NULL);
        pool_run(&pool, tasks_for((size_t)1 << tt->bits, TASK_BUCKETS), 0, rehash,
                 (share_tt[]){*tt, grown});
    }
    share_tt_free(tt);
    *tt = grown;
    return true;
}
