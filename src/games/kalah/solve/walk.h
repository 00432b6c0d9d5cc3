/* The solver's search: can the mover get at least so many of the seeds in play? It is depth first,
 * to the end of the game or the tables, with no estimate in any answer.
 *
 * A *walker* is one such search with its own stack, so it can pause at any node. Several work on
 * the same question through the store, and keep out of one another's way where there is a choice.
 * A thread takes a few by turns: while one waits for memory, the next computes. */
#ifndef GAMES_KALAH_SOLVE_WALK_H
#define GAMES_KALAH_SOLVE_WALK_H

#include "games/kalah/net/net.h"
#include "games/kalah/solve/transposition.h"
#include "games/kalah/tables/layers.h"

typedef struct {
    kalah_wide_board board; /* not finished */
    uint32_t moves;         /* the legal ones to consider, a bit each; at least one */
    int need;
} share_question;

typedef struct {
    bool yes;
    int share; /* if yes, `move` gets at least this; if no, no move gets more */
    int move;
} share_answer;

enum { WALK_MARKS = 1 << 12 };
enum { LARGE_NODES, SMALL_NODES };

typedef enum { WALK_OPEN, WALK_ANSWERED, WALK_NO_MEMORY } walk_state;

/* What walkers share. Only the store's entries and the last three fields change while they run. */
typedef struct {
    kalah_net net; /* if the pits fit a vector */
    kalah_wide_rules wide_rules;
    row_numbering numbering;
    const kalah_tables *tables; /* NULL if there are none */
    int reach;
    /* Most nodes are small, and cheaper to search again than to fetch from a large store. They have
     * one of their own, which stays in the cache. */
    share_store stores[2];
    share_question question;
    _Alignas(64) atomic_int state;
    share_answer answer;
    _Alignas(64) _Atomic uint32_t marks[WALK_MARKS]; /* the keys of big nodes being searched */
} walk_context;

/* All zeros is a new walker. A depth of 0 sends it back to the question. */
typedef struct {
    _Alignas(64) void *frames;
    size_t bytes;
    int depth;
    uint64_t nodes;
} walker;

/* What a move does, for judging it. */
typedef struct {
    int pit;
    int stored, seeds_left;
    bool again;
} move_sketch;

/* The search, for the boards that fit a vector and for any. It lets a thread's walkers visit about
 * so many nodes, or fewer if the question closes, and returns how many they did. */
typedef uint64_t walk_function(walk_context *context, walker *walkers, int count, int nodes);
walk_function walk_vector, walk_wide;

/* The other player gets all that the mover does not. These two carry a need forward over a move,
 * and bounds back, given the seeds in play before and after it. */
static inline int need_after(int before, int after, bool again, int need) {
    return again ? need - (before - after) : before - need + 1;
}

static inline share_bounds bounds_before(int before, int after, bool again, share_bounds bounds) {
    return again ? (share_bounds){before - after + bounds.least, before - after + bounds.most}
                 : (share_bounds){before - bounds.most, before - bounds.least};
}

#endif
