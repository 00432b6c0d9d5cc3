/* The solver's search is alpha-beta with a null window: can the mover get at least so many of the
 * seeds in play? It goes to the end of the game or the endgame tables, with no estimate in any
 * answer.
 *
 * It keeps its own stack, so it can pause at any node. Many stacks work on the same question, as in
 * Weill's ABDADA: they share results through the transposition table, and defer a move that another
 * is busy with. A thread takes a few by turns: while one waits for memory, the next computes. */
#ifndef GAMES_KALAH_SOLVE_NULL_WINDOW_H
#define GAMES_KALAH_SOLVE_NULL_WINDOW_H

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

enum { BUSY_SLOTS = 1 << 12 };
enum { LARGE_NODES, SMALL_NODES };

typedef enum { QUESTION_OPEN, QUESTION_ANSWERED, QUESTION_NO_MEMORY } question_state;

/* What the stacks share. Only transposition entries and the last three fields change while they
 * run. */
typedef struct {
    kalah_net net; /* if the pits fit a vector */
    kalah_wide_rules wide_rules;
    row_numbering numbering;
    const kalah_tables *tables; /* NULL if there are none */
    int reach;
    /* Most nodes are small, and cheaper to search again than to fetch from a large transposition
     * table. They have one of their own, which stays in the cache. */
    share_tt tt[2];
    share_question question;
    _Alignas(64) atomic_int state;
    share_answer answer;
    _Alignas(64) _Atomic uint32_t busy[BUSY_SLOTS]; /* the keys of big nodes being searched */
} shared_search;

/* All zeros is a new one. A depth of 0 sends it back to the question. */
typedef struct {
    _Alignas(64) void *frames;
    size_t bytes;
    int depth;
    uint64_t nodes;
} search_stack;

/* What a move does, for judging it. */
typedef struct {
    int pit;
    int stored, seeds_left;
    bool again;
    int gain_to_beat; /* by the mover's share less the other's, for the node to succeed */
} move_sketch;

typedef struct {
    int score;     /* the highest is searched first */
    bool doubtful; /* it may well fail, and then the moves after it are needed too */
    bool hopeless; /* whoever moves next seems sure to fall short, so all his moves will be tried */
} move_rating;

/* Without a net: first the moves that earn another, then those that store most, and then those
 * nearest the store. */
static inline move_rating plain_rating(move_sketch move) {
    return (move_rating){.score = (move.again * KALAH_MAX_SEEDS + move.stored) * KALAH_MAX_PITS +
                                  move.pit};
}

/* The search, for the boards that fit a vector and for any. It lets a thread's stacks visit about
 * so many nodes, or fewer if the question closes, and returns how many they did. */
typedef uint64_t search_function(shared_search *context, search_stack *stacks, int count,
                                 int nodes);
search_function null_window_vector, null_window_wide;

/* A choice that a processor could not guess, and so is made without a branch. */
static inline int either(bool first, int a, int b) {
    return b ^ ((a ^ b) & -first);
}

/* The other player gets all that the mover does not. These two carry a need forward over a move,
 * and bounds back, given the seeds in play before and after it. */
static inline int need_after(int before, int after, bool again, int need) {
    return either(again, need - (before - after), before - need + 1);
}

static inline share_bounds bounds_before(int before, int after, bool again, share_bounds bounds) {
    return (share_bounds){before - either(again, after - bounds.least, bounds.most),
                          before - either(again, after - bounds.most, bounds.least)};
}

#endif
