/* What the proof search remembers about positions. Threads share it.
 *
 * An entry holds its position's whole key, so no collision can pass one position's result off as
 * another's. Nor can a race, since each bucket is a seqlock: a writer makes its version odd while
 * he works, and a reader, who writes nothing, tries again unless it stayed the same even number. */
#ifndef GAMES_HAWALIS_SOLVE_TRANSPOSITION_H
#define GAMES_HAWALIS_SOLVE_TRANSPOSITION_H

#include "games/hawalis/rules/key.h"
#include "platform/threads.h"

#include <stdatomic.h>
#include <stddef.h>
#include <string.h>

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
    /* Not 0 if, in that generation, the defender held here only by a repetition. Whether he really
     * does depends on the path that led here, so this is no knowledge. */
    uint16_t assumed_in : 8;
} proof_entry;

enum { BUCKET_ENTRIES = 3 };

/* One cache line. A key's 96 bits are split between `low` and `high`; 0 marks a free entry. */
typedef struct {
    _Atomic uint64_t low[BUCKET_ENTRIES];
    _Atomic uint64_t entry[BUCKET_ENTRIES]; /* the bytes of a proof_entry */
    _Atomic uint32_t high[BUCKET_ENTRIES];
    _Atomic uint32_t version;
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
bool proof_tt_resize(proof_tt *tt, uint64_t bytes, int threads);
/* Empties it, at the size given if there is room. */
void proof_tt_clear(proof_tt *tt, uint64_t bytes);
/* Forgets the positions with this many counters. */
void proof_tt_forget(proof_tt *tt, int counters);

/* Knowledge is only ever added to, and a winning move never changes: so the winning moves in a
 * table lead from later proofs to earlier ones, and not round in a circle. */
void proof_tt_store(proof_tt *tt, proof_bucket *bucket, hawalis_key key, proof_entry found);

static inline size_t proof_tt_capacity(const proof_tt *tt) {
    return tt->count * BUCKET_ENTRIES;
}

static inline proof_bucket *proof_tt_locate(const proof_tt *tt, uint64_t hash) {
    return &tt->buckets[(hash >> 32) * tt->count >> 32];
}

/* Acquiring keeps a reader's loads in order. On x86-64 it costs nothing. */
#define TT_LOAD(field) atomic_load_explicit(&(field), memory_order_acquire)

/* The slot of a bucket that holds `key`, or -1. */
static inline int proof_tt_slot(const proof_bucket *bucket, hawalis_key key) {
    for (int slot = 0; slot < BUCKET_ENTRIES; slot++) {
        if (TT_LOAD(bucket->low[slot]) == hawalis_key_low(key) &&
            TT_LOAD(bucket->high[slot]) == hawalis_key_high(key)) {
            return slot;
        }
    }
    return -1;
}

/* Its `mover` is 0 in a free slot. */
static inline hawalis_key proof_tt_key(const proof_bucket *bucket, int slot) {
    return hawalis_key_join(TT_LOAD(bucket->low[slot]), TT_LOAD(bucket->high[slot]));
}

static inline proof_entry proof_tt_read(const proof_bucket *bucket, int slot) {
    const uint64_t bytes = TT_LOAD(bucket->entry[slot]);
    proof_entry found;
    memcpy(&found, &bytes, sizeof found);
    return found;
}

static inline bool proof_tt_probe(const proof_bucket *bucket, hawalis_key key, proof_entry *found) {
    for (;; threads_yield()) {
        const uint32_t version = TT_LOAD(bucket->version);
        const int slot = proof_tt_slot(bucket, key);
        if (slot < 0) {
            return false;
        }
        *found = proof_tt_read(bucket, slot);
        if (version % 2 == 0 && TT_LOAD(bucket->version) == version) {
            return true;
        }
    }
}

#endif
