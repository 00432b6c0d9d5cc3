/* What the proof search remembers about positions. Threads share it.
 *
 * An entry holds its position's whole key and is read under a lock, so that neither a collision
 * nor a race can pass one position's result off as another's. */
#ifndef GAMES_HAWALIS_SOLVE_TRANSPOSITION_H
#define GAMES_HAWALIS_SOLVE_TRANSPOSITION_H

#include "games/hawalis/rules/key.h"
#include "platform/threads.h"

#include <stdatomic.h>
#include <stddef.h>

/* What is known of the side to move's result: a set of these. A win cannot be lost, and so on. */
enum {
    KNOWN_CANNOT_WIN = 1,
    KNOWN_CANNOT_LOSE = 2,
    KNOWN_DECISIVE = 4,
    KNOWN_DRAW = KNOWN_CANNOT_WIN | KNOWN_CANNOT_LOSE,
    KNOWN_WIN = KNOWN_CANNOT_LOSE | KNOWN_DECISIVE,
    KNOWN_LOSS = KNOWN_CANNOT_WIN | KNOWN_DECISIVE,
};

typedef struct {
    uint16_t win, loss; /* packed: what proving each is expected to take from here */
    uint16_t work;      /* packed: what has been spent */
    uint16_t move : 5;  /* the one that wins or holds, or else the one last searched */
    uint16_t known : 3;
    /* Not 0 if, in that round, the defender held here only by a repetition. Whether he really
     * does depends on the path that led here, so this is no knowledge. */
    uint16_t assumed_in : 8;
} proof_entry;

enum { BUCKET_ENTRIES = 3 };

/* One cache line. A key's 96 bits are split between `low` and `high`; 0 marks a free entry. */
typedef struct {
    uint64_t low[BUCKET_ENTRIES];
    proof_entry found[BUCKET_ENTRIES];
    uint32_t high[BUCKET_ENTRIES];
    atomic_uint locked;
} proof_bucket;

typedef struct {
    proof_bucket *buckets;
    size_t count;
    bool shared; /* whether threads are using it now */
} proof_tt;

/* False if there is no room. */
bool proof_tt_init(proof_tt *tt, uint64_t bytes);
void proof_tt_free(proof_tt *tt);
/* Keeps the entries. False, with nothing changed, if there is no room. */
bool proof_tt_resize(proof_tt *tt, uint64_t bytes);
/* Empties it, at the size given if there is room. */
void proof_tt_clear(proof_tt *tt, uint64_t bytes);
/* Forgets the positions with this many counters. */
void proof_tt_forget(proof_tt *tt, int counters);

/* Knowledge is only ever added to, and a winning move never changes: so the winning moves in a
 * table lead from later proofs to earlier ones, and not round in a circle. */
void proof_tt_store(proof_tt *tt, proof_bucket *bucket, hawalis_key key, proof_entry found);

/* Reads entry `index`, of proof_tt_capacity. False if it is free. No search may be running. */
bool proof_tt_entry(const proof_tt *tt, size_t index, hawalis_key *key, proof_entry *found);

static inline size_t proof_tt_capacity(const proof_tt *tt) {
    return tt->count * BUCKET_ENTRIES;
}

static inline proof_bucket *proof_tt_locate(const proof_tt *tt, uint64_t hash) {
    proof_bucket *bucket = &tt->buckets[(hash >> 32) * tt->count >> 32];
    __builtin_prefetch(bucket, 1);
    return bucket;
}

static inline void proof_tt_lock(const proof_tt *tt, proof_bucket *bucket) {
    while (tt->shared && atomic_exchange_explicit(&bucket->locked, 1, memory_order_acquire)) {
        threads_yield();
    }
}

static inline void proof_tt_unlock(const proof_tt *tt, proof_bucket *bucket) {
    if (tt->shared) {
        atomic_store_explicit(&bucket->locked, 0, memory_order_release);
    }
}

/* The entry of a locked bucket that holds `key`, or -1. */
static inline int proof_tt_slot(const proof_bucket *bucket, hawalis_key key) {
    for (int slot = 0; slot < BUCKET_ENTRIES; slot++) {
        if (bucket->low[slot] == hawalis_key_low(key) &&
            bucket->high[slot] == hawalis_key_high(key)) {
            return slot;
        }
    }
    return -1;
}

static inline bool proof_tt_probe(const proof_tt *tt, proof_bucket *bucket, hawalis_key key,
                                  proof_entry *found) {
    proof_tt_lock(tt, bucket);
    int slot = proof_tt_slot(bucket, key);
    if (slot >= 0) {
        *found = bucket->found[slot];
    }
    proof_tt_unlock(tt, bucket);
    return slot >= 0;
}

#endif
