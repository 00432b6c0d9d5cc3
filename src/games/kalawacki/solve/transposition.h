/* What is known of endgame positions. Nothing is ever dropped: the store grows until its memory
 * runs out, one part at a time, so that growing needs little to spare. */
#ifndef GAMES_KALAWACKI_SOLVE_TRANSPOSITION_H
#define GAMES_KALAWACKI_SOLVE_TRANSPOSITION_H

#include "games/kalawacki/solve/key.h"

/* The expected result for the side to move lies between these, of which ENDGAME_WON is a win. */
typedef struct {
    uint32_t low, high;
} endgame_bounds;

#define ENDGAME_WON ((uint32_t)1 << 31)
/* In place of `high`: nothing is known, or the position is being solved as node number `low`. */
#define ENDGAME_UNSEEN (ENDGAME_WON + 1)
#define ENDGAME_OPEN (ENDGAME_WON + 2)

typedef struct {
    endgame_key key;
    endgame_bounds bounds;
} endgame_entry;

enum { ENDGAME_PARTS = 16 };

/* All zeros is an empty store. */
typedef struct {
    struct endgame_part {
        endgame_entry *entries;
        size_t count, capacity;
    } parts[ENDGAME_PARTS];
    uint64_t bytes;
} endgame_store;

/* The position's entry, which is ENDGAME_UNSEEN if new. It stays where it is until another is
 * added. NULL if there is no room for it within `most_bytes`. */
endgame_entry *endgame_find(endgame_store *store, endgame_key key, uint64_t most_bytes);
void endgame_prefetch(const endgame_store *store, endgame_key key);
void endgame_store_clear(endgame_store *store);

#endif
