/* The two players. */
#ifndef CORE_SIDES_H
#define CORE_SIDES_H

#include "duru/game.h"

static inline duru_side side_opponent(duru_side side) {
    return side == DURU_SOUTH ? DURU_NORTH : DURU_SOUTH;
}

static inline const char *side_name(duru_side side) {
    return side == DURU_SOUTH ? "South" : "North";
}

static inline duru_result side_wins(duru_side side) {
    return side == DURU_SOUTH ? DURU_SOUTH_WON : DURU_NORTH_WON;
}

/* The result of a game that `side` finishes `lead` ahead. */
static inline duru_result side_leads(duru_side side, int lead) {
    return lead == 0 ? DURU_DRAWN : side_wins(lead > 0 ? side : side_opponent(side));
}

#endif
