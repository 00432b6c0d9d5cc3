#include "games/kalah/solve/transposition.h"

#include "platform/memory.h"

void share_store_free(share_store *store) {
    large_free(store->buckets, (size_t)store_bytes(store->bits));
    *store = (share_store){0};
}

/* Each new bucket takes its entries from a single old one, so they all fit. */
static void move_bucket(const share_store *from, size_t index, const share_store *to) {
    for (int way = 0; way < STORE_WAYS; way++) {
        const uint64_t entry =
            atomic_load_explicit(&from->buckets[index].entries[way], memory_order_relaxed);
        if (entry) {
            store_key key =
                (store_key)index << (STORE_KEY_BITS - from->bits) | entry >> STORE_TAG_SHIFT;
            atomic_store_explicit(&store_bucket_of(to, key)->entries[way], entry,
                                  memory_order_relaxed);
        }
    }
}

bool share_store_grow(share_store *store, int bits) {
    const uint64_t bytes = store_bytes(bits);
    share_store grown = {bytes <= SIZE_MAX ? large_alloc((size_t)bytes) : NULL, bits};
    if (!grown.buckets) {
        return false;
    }
    for (size_t index = 0; store->buckets && index < (size_t)1 << store->bits; index++) {
        move_bucket(store, index, &grown);
    }
    share_store_free(store);
    *store = grown;
    return true;
}
