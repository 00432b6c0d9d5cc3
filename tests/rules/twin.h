/* What the reference rules make of a game's present position. */
#ifndef RULES_TWIN_H
#define RULES_TWIN_H

#include "games/kalawacki/reference/reference.h"
#include "rules/sketch.h"

typedef struct {
    int hole; /* -1 for a pass */
    bool throws, endless;
    uint64_t laps; /* Hawalis; the period, if it is endless */
    sketch after;
    duru_side next;
    bool over; /* the board after it has no moves */
} twin_move;

static inline bool twin_exists(duru_kind kind) {
    return kind <= DURU_KALAWACKI;
}

/* Lists the legal moves' holes, and returns how many there are. */
int twin_moves(const duru_game *game, int holes[SKETCH_HOLES]);
twin_move twin_play(const duru_game *game, int hole, int face);

reference_kalawacki twin_kalawacki(const duru_game *game);

#endif
