/* What the Hawalis net is told about a position: a few features out of many, each a number.
 *
 * Relays make the counts in the holes a poor guide to what can be taken, so the features say that
 * outright. Most depend on one side alone, which lets the net remember them side by side. */
#ifndef GAMES_HAWALIS_NET_FEATURES_H
#define GAMES_HAWALIS_NET_FEATURES_H

#include "base/minmax.h"
#include "games/hawalis/rules/sowing.h"

/* The small net knows this board. Holes of other boards count as the nearest of these. */
enum { NET_COLUMNS = 7, NET_HOLES = 2 * NET_COLUMNS, NET_COUNTERS = 4 * NET_COLUMNS };

/* How many values each kind of feature tells apart. The last stands for all that are larger. */
enum { NET_HEIGHTS = 6, NET_MOVE_COUNTS = 11, NET_PREY_SIZES = 10, NET_LEADS = 41 };

/* Where each kind begins. A side's features come twice: for the mover, then for the other side. */
enum {
    FEATURE_HOLE = 0,
    FEATURE_COUNTERS = FEATURE_HOLE + NET_HOLES * NET_HEIGHTS,
    FEATURE_MOVES = FEATURE_COUNTERS + NET_COUNTERS + 1, /* of full holes, then of singles */
    FEATURE_AIM = FEATURE_MOVES + 2 * NET_MOVE_COUNTS,
    SIDE_FEATURES = FEATURE_AIM + NET_COLUMNS,

    FEATURE_PREY = 2 * SIDE_FEATURES, /* the mover's two best captures, then the other side's */
    FEATURE_LEAD = FEATURE_PREY + 4 * NET_PREY_SIZES,
    FEATURE_SURVIVORS = FEATURE_LEAD + NET_LEADS,
    NET_FEATURES = FEATURE_SURVIVORS + NET_COUNTERS + 1,
};

/* The big net takes its holes and aims from features of its own, which follow. It knows the widest
 * board, and with each hole whether the next has no counter, one or more: what a relay would meet.
 */
enum {
    NET_NEXT_HEIGHTS = 3,
    BIG_FEATURE_AIM = HAWALIS_MAX_HOLES * NET_HEIGHTS * NET_NEXT_HEIGHTS,
    BIG_SIDE_FEATURES = BIG_FEATURE_AIM + HAWALIS_MAX_COLUMNS,
    BIG_NET_FEATURES = NET_FEATURES + 2 * BIG_SIDE_FEATURES,
};

enum {
    MAX_SIDE_FEATURES = HAWALIS_MAX_HOLES + HAWALIS_MAX_COLUMNS + 2,
    CONTACT_FEATURES = 6,
    MAX_FEATURES = 2 * MAX_SIDE_FEATURES + CONTACT_FEATURES,
};

typedef enum { ROLE_MOVER, ROLE_OTHER } net_role;

/* What the contact features need to know of a side. Its `aim` is 0xff in each column where one of
 * its moves ends in the inner row, and `exposed` is what a capture there would take from it.
 *
 *     the mover's lanes       aim, by column   | exposed, by column
 *     the other side's    exposed, by column   | aim, by column
 *
 * So their AND is what each can take. Column 0 is that of the mover's first hole, in both. */
typedef struct {
    bytes16 lanes;
    int counters;
} side_outline;

/* Both return how many features they wrote. */
int side_features(const hawalis_rules *rules, bool big, hawalis_side side, net_role role,
                  side_outline *outline, uint16_t features[MAX_SIDE_FEATURES]);
int board_features(const hawalis_rules *rules, bool big, const hawalis_board *board,
                   uint16_t features[MAX_FEATURES]);

/* The mover's two largest captures, then the other side's, by a knockout within each half. */
static inline void best_captures(const side_outline *mover, const side_outline *other,
                                 int best[4]) {
    typedef uint64_t halves __attribute__((vector_size(16)));
    bytes16 first = mover->lanes & other->lanes;
    bytes16 second = {0};
    for (int bits = 32; bits >= 8; bits /= 2) {
        const bytes16 rival = (bytes16)((halves)first >> bits);
        second = most_bytes(most_bytes(second, (bytes16)((halves)second >> bits)),
                            least_bytes(first, rival));
        first = most_bytes(first, rival);
    }
    best[0] = first[0];
    best[1] = second[0];
    best[2] = first[HAWALIS_MAX_COLUMNS];
    best[3] = second[HAWALIS_MAX_COLUMNS];
}

/* The features that depend on both sides. */
static inline void contact_features(const side_outline *mover, const side_outline *other,
                                    uint16_t features[CONTACT_FEATURES]) {
    int prey[4];
    best_captures(mover, other, prey);
    for (int i = 0; i < 4; i++) {
        features[i] =
            (uint16_t)(FEATURE_PREY + i * NET_PREY_SIZES + min_int(prey[i], NET_PREY_SIZES - 1));
    }
    int survivors = other->counters - prey[0];
    int lead = min_int(mover->counters - survivors + NET_LEADS / 2, NET_LEADS - 1);
    features[4] = (uint16_t)(FEATURE_LEAD + (lead > 0 ? lead : 0));
    features[5] = (uint16_t)(FEATURE_SURVIVORS + min_int(survivors, NET_COUNTERS));
}

#endif
