/* The solver's transposition table: proved bounds on the mover's share, by position. Keys are
 * exact, so a bound is never taken for another position's. Threads share it without locks: an entry
 * is one word, and a race can only lose one. It serves one set of rules. */
#ifndef GAMES_KALAH_SOLVE_TRANSPOSITION_H
#define GAMES_KALAH_SOLVE_TRANSPOSITION_H

#include "base/minmax.h"
#include "games/kalah/tables/rows.h"

#include <stdatomic.h>
#include <stddef.h>

typedef struct {
    int least, most;
} share_bounds;

static inline share_bounds bounds_narrowed(share_bounds a, share_bounds b) {
    return (share_bounds){max_int(a.least, b.least), min_int(a.most, b.most)};
}

/* A position's code, scrambled one to one within 57 bits. Its top bits choose a bucket, and an
 * entry holds the rest. A position too large for a code has TT_NO_KEY, and is not stored.
 *
 *     | 1 | 56 bits: pits 7 to 1 of both rows, 4 bits each |   where they fit, which is quick
 *     | 0 | 28: the mover's row's number | 28: the other's  |   otherwise
 */
typedef uint64_t share_tt_key;

enum {
    TT_NO_KEY = 0,
    TT_KEY_BITS = 2 * ROW_NUMBER_BITS + 1,
    TT_TAG_SHIFT = 20,
    TT_MIN_BITS = TT_KEY_BITS - (64 - TT_TAG_SHIFT),
    TT_WAYS = 4,
    TT_MAX_SHARE = 255,
};

/*     | 44 bits: the key's lowest | 4: log4 of the nodes it took | 8: 255 - most | 8: least |
 *
 * An empty entry is 0, which is true of any position. */
typedef struct {
    _Atomic uint64_t entries[TT_WAYS];
} share_tt_bucket;

typedef struct {
    share_tt_bucket *buckets;
    int bits; /* there are 2^bits of them */
} share_tt;

static inline uint64_t share_tt_bytes(int bits) {
    return (uint64_t)sizeof(share_tt_bucket) << bits;
}

/* Makes a table that is all zeros, or a smaller one, this large, and loses nothing. False if there
 * is no room, and then it is as it was. */
bool share_tt_grow(share_tt *tt, int bits, int threads);
void share_tt_free(share_tt *tt);

/* Multiplying alone would leave similar positions in the same buckets. */
static inline share_tt_key key_of_code(uint64_t code) {
    return (code ^ code >> 29) * 0x13c6ef372fe94f9U & (((uint64_t)1 << TT_KEY_BITS) - 1);
}

static inline share_tt_key share_tt_key_of(numbered_row mover, numbered_row other) {
    if ((mover.number | other.number) >= ROW_NUMBER_LIMIT ||
        mover.seeds + other.seeds > TT_MAX_SHARE) {
        return TT_NO_KEY;
    }
    return key_of_code((uint64_t)mover.number << ROW_NUMBER_BITS | other.number);
}

static inline share_tt_key kalah_tt_key(const row_numbering *numbering, const kalah_board *board) {
    const uint64_t pits = UINT64_MAX >> 8;
    const uint64_t mover = board->half[KALAH_MOVER] & pits;
    const uint64_t other = board->half[KALAH_OTHER] & pits;
    if (((mover | other) & 0xf0f0f0f0f0f0f0U) == 0) {
        return key_of_code((pits + 1) | mover << 4 | other);
    }
    return share_tt_key_of(kalah_number_row(numbering, board, KALAH_MOVER),
                           kalah_number_row(numbering, board, KALAH_OTHER));
}

/* A position has the same key on either kind of board. */
static inline share_tt_key kalah_wide_tt_key(const row_numbering *numbering,
                                             const kalah_wide_board *board) {
    const numbered_row mover = kalah_wide_number_row(numbering, board, KALAH_MOVER);
    const numbered_row other = kalah_wide_number_row(numbering, board, KALAH_OTHER);
    if (numbering->pits > KALAH_VECTOR_PITS || mover.seeds + other.seeds > KALAH_VECTOR_SEEDS) {
        return share_tt_key_of(mover, other);
    }
    const kalah_board narrow = kalah_narrow(board);
    return kalah_tt_key(numbering, &narrow);
}

static inline share_tt_bucket *share_tt_bucket_of(const share_tt *tt, share_tt_key key) {
    return &tt->buckets[key >> (TT_KEY_BITS - tt->bits)];
}

static inline bool entry_is_for(uint64_t entry, share_tt_key key) {
    return (entry ^ key << TT_TAG_SHIFT) >> TT_TAG_SHIFT == 0;
}

/* Narrows `bounds` by what an entry says. */
static inline share_bounds entry_narrow(uint64_t entry, share_bounds bounds) {
    return bounds_narrowed(bounds,
                           (share_bounds){(uint8_t)entry, TT_MAX_SHARE - (uint8_t)(entry >> 8)});
}

static inline share_bounds share_tt_probe(const share_tt *tt, share_tt_key key, int seeds) {
    const share_bounds any = {0, seeds};
    if (key == TT_NO_KEY) {
        return any;
    }
    share_tt_bucket *bucket = share_tt_bucket_of(tt, key);
    uint64_t found = 0;
    for (int way = TT_WAYS - 1; way >= 0; way--) {
        uint64_t entry = atomic_load_explicit(&bucket->entries[way], memory_order_relaxed);
        found = entry_is_for(entry, key) ? entry : found;
    }
    return entry_narrow(found, any);
}

/* Adds to the position's entry, or else replaces the one that took the least work. */
static inline void share_tt_store(const share_tt *tt, share_tt_key key, share_bounds bounds,
                                  uint64_t nodes) {
    enum { WORK_SHIFT = 16, MOST_WORK = 15 };
    share_tt_bucket *bucket = share_tt_bucket_of(tt, key);
    int work = (65 - __builtin_clzll(nodes | 1)) / 2;
    work = min_int(work, MOST_WORK);
    int victim = 0;
    int victim_work = MOST_WORK + 1;
    for (int way = 0; way < TT_WAYS; way++) {
        uint64_t entry = atomic_load_explicit(&bucket->entries[way], memory_order_relaxed);
        const int entry_work = (int)(entry >> WORK_SHIFT & MOST_WORK);
        if (entry_is_for(entry, key)) {
            bounds = entry_narrow(entry, bounds);
            work = max_int(entry_work, work);
            victim = way;
            break;
        }
        victim = entry_work < victim_work ? way : victim;
        victim_work = min_int(entry_work, victim_work);
    }
    const int facts = work << WORK_SHIFT | (TT_MAX_SHARE - bounds.most) << 8 | bounds.least;
    atomic_store_explicit(&bucket->entries[victim], key << TT_TAG_SHIFT | (uint64_t)facts,
                          memory_order_relaxed);
}

#endif
