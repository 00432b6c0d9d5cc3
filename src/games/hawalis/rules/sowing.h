/* The rules of Hawalis, on vectors: which holes may move, where a move ends, and what it takes.
 * What a move does to the mover's side never depends on the other side, so the two are separate. */
#ifndef GAMES_HAWALIS_RULES_SOWING_H
#define GAMES_HAWALIS_RULES_SOWING_H

#include "base/simd.h"

#include <stdbool.h>

enum {
    HAWALIS_MIN_COLUMNS = 2,
    HAWALIS_MAX_COLUMNS = 8,
    HAWALIS_MAX_HOLES = 2 * HAWALIS_MAX_COLUMNS,
    HAWALIS_MAX_COUNTERS = 4 * HAWALIS_MAX_COLUMNS, /* on one side */
    HAWALIS_PASS = HAWALIS_MAX_HOLES,               /* a move is a hole, or this */
    HAWALIS_ENDLESS = -1,                           /* in place of a last hole */
};

/* One player's holes in sowing order, a byte each; lanes past the last hole are 0.
 *
 *     inner row   13 12 11 10  9  8  7
 *     outer row    0  1  2  3  4  5  6       (with 7 columns)
 */
typedef union {
    bytes16 lanes;
    uint8_t hole[HAWALIS_MAX_HOLES];
    uint64_t half[2];
} hawalis_side;

/* A position as the side to move sees it. */
typedef struct {
    hawalis_side mover, other;
} hawalis_board;

/* Look-up tables for one set of rules. */
typedef struct {
    int columns, holes;
    bool capture_column; /* an empty inner hole does not shield the one behind */
    /* By hole and count: what lifting and sowing it adds to each lane, modulo 256. */
    bytes16 lap[HAWALIS_MAX_HOLES][HAWALIS_MAX_COUNTERS + 1];
    uint8_t lap_end[HAWALIS_MAX_HOLES][HAWALIS_MAX_COUNTERS + 1];
    /* By last hole: the opponent's facing inner hole, and a mask of it and the hole behind. The
     * outer row's masks are empty. */
    uint8_t facing[HAWALIS_MAX_HOLES];
    bytes16 column[HAWALIS_MAX_HOLES];
} hawalis_rules;

void hawalis_rules_init(hawalis_rules *rules, int columns, bool capture_column);
hawalis_board hawalis_start(const hawalis_rules *rules);

static inline bool hawalis_same_side(hawalis_side a, hawalis_side b) {
    return flags_to_bits(a.lanes == b.lanes) == 0xffff;
}

static inline bool hawalis_same_board(hawalis_board a, hawalis_board b) {
    return flags_to_bits((a.mover.lanes == b.mover.lanes) & (a.other.lanes == b.other.lanes)) ==
           0xffff;
}

static inline int hawalis_counters(hawalis_side side) {
    return sum_bytes(side.lanes);
}

static inline int hawalis_board_counters(const hawalis_board *board) {
    return hawalis_counters(board->mover) + hawalis_counters(board->other);
}

/* Sets of holes, a bit each. */
static inline uint32_t hawalis_occupied(hawalis_side side) {
    return flags_to_bits((flags16)side.lanes > 0);
}

static inline uint32_t hawalis_two_or_more(hawalis_side side) {
    return flags_to_bits((flags16)side.lanes > 1);
}

/* The set of legal moves, a bit each. It is empty only for a side with no counters. */
static inline uint32_t hawalis_moves(const hawalis_rules *rules, hawalis_side side) {
    uint32_t full = hawalis_two_or_more(side);
    if (full) {
        return full;
    }
    uint32_t occupied = hawalis_occupied(side);
    uint32_t blocked = occupied >> 1 | (occupied & 1) << (rules->holes - 1);
    uint32_t singles = occupied & ~blocked;
    return singles || !occupied ? singles : 1U << HAWALIS_PASS;
}

/* Sows one lap from `hole`, and returns its last hole. */
static inline int hawalis_lap(const hawalis_rules *rules, hawalis_side *side, int hole) {
    int count = side->hole[hole];
    side->lanes += rules->lap[hole][count];
    return rules->lap_end[hole][count];
}

/* Whether the lap that ended in `hole` found it empty, which ends the move. */
static inline bool hawalis_move_ends(const hawalis_side *side, int hole) {
    return side->hole[hole] == 1;
}

/* Goes on with a move that is about to lift `hole`, in constant memory. Returns its last hole, or
 * HAWALIS_ENDLESS with the number of laps after which board and hole recur in `*period`, which may
 * be NULL. */
int hawalis_sow_long(const hawalis_rules *rules, hawalis_side *side, int hole, uint64_t *period);

/* Sows a legal move, and returns its last hole. After HAWALIS_ENDLESS `side` is left in mid-move.
 * A pass "ends" in hole 0, where nothing is ever captured. */
static inline int hawalis_sow(const hawalis_rules *rules, hawalis_side *side, int move) {
    enum { USUAL_LAPS = 24 }; /* nearly every move ends sooner, and needs no test for recurrence */
    if (move == HAWALIS_PASS) {
        return 0;
    }
    int hole = move;
    for (int lap = 0; lap < USUAL_LAPS; lap++) {
        hole = hawalis_lap(rules, side, hole);
        if (hawalis_move_ends(side, hole)) {
            return hole;
        }
    }
    return hawalis_sow_long(rules, side, hole, 0);
}

/* The counters that a move ending in `last` takes from the other side. No branch: whether a move
 * captures is close to a coin toss. */
static inline hawalis_side hawalis_prey(const hawalis_rules *rules, const hawalis_side *other,
                                        int last) {
    uint8_t exposed = (other->hole[rules->facing[last]] | rules->capture_column) ? 0xff : 0;
    return (hawalis_side){other->lanes & rules->column[last] & exposed};
}

/* Plays a legal move and turns the board to the other player. Returns how many counters it took,
 * or HAWALIS_ENDLESS, which leaves `*after` meaningless. `after` may be `before`. */
static inline int hawalis_play(const hawalis_rules *rules, const hawalis_board *before, int move,
                               hawalis_board *after) {
    hawalis_side sown = before->mover;
    int last = hawalis_sow(rules, &sown, move);
    if (last == HAWALIS_ENDLESS) {
        return HAWALIS_ENDLESS;
    }
    hawalis_side prey = hawalis_prey(rules, &before->other, last);
    after->mover.lanes = before->other.lanes - prey.lanes;
    after->other = sown;
    return hawalis_counters(prey);
}

#endif
