/* What the Kalawacki net is told about a position: some thirty features out of many, each a number.
 *
 * A small net cannot work out where a stack will end, so the features say for each move what it
 * would do: move again, capture, or throw for such an actor on top of so many cards. */
#ifndef GAMES_KALAWACKI_NET_FEATURES_H
#define GAMES_KALAWACKI_NET_FEATURES_H

#include "engine/net/net.h"
#include "games/kalawacki/rules/board.h"

/* How many values each kind of feature tells apart. The last stands for all that are larger. */
enum {
    WACKI_HEIGHTS = 15, /* 0 is a vaporised ambo; an empty one has no feature */
    WACKI_PREY_SIZES = 12,
    WACKI_CROWDS = 7,
    WACKI_ROW_SIZES = 32,
    WACKI_LEADS = 41,
};

/* Where each kind begins. A side's features come twice: for the mover, then for the other side. */
enum {
    WACKI_HEIGHT = 0,                                                /* by hole */
    WACKI_TOP = WACKI_HEIGHT + KALAWACKI_ROW * WACKI_HEIGHTS,        /* by hole; 0 moves again */
    WACKI_PREY = WACKI_TOP + KALAWACKI_ROW * (KALAWACKI_KINDS + 1),  /* by size; 0 moves again */
    WACKI_THROW = WACKI_PREY + WACKI_PREY_SIZES,                     /* by actor and row */
    WACKI_TARGET = WACKI_THROW + KALAWACKI_KINDS * 2 * WACKI_CROWDS, /* a soldier's, by row */
    WACKI_ROW_SIZE = WACKI_TARGET + 2 * WACKI_CROWDS,
    WACKI_SIDE_FEATURES = WACKI_ROW_SIZE + WACKI_ROW_SIZES,

    WACKI_LEAD = 2 * WACKI_SIDE_FEATURES, /* if the game ended now */
    WACKI_FEATURES = WACKI_LEAD + WACKI_LEADS,
};

enum { WACKI_MOST_FEATURES = 4 * KALAWACKI_AMBOS + 3 };

enum { WACKI_STAGES = 12 };

/* For a game that is not over. */
void wacki_features_of(const kalawacki_position *position, net_input *input);

#endif
