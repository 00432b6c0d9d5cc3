/* A move with all that its die can do, as the search, the solver and the fitting see it. */
#ifndef GAMES_KALAWACKI_SEARCH_OUTCOMES_H
#define GAMES_KALAWACKI_SEARCH_OUTCOMES_H

#include "games/kalawacki/rules/sowing.h"

#include <stdlib.h>

enum { MAX_OUTCOMES = KALAWACKI_ACTING_FACES + 1 };

/* Faces that lead to one position are one outcome. The first outcome is that of the faces on which
 * nothing happens, and so the likeliest. A move that throws no die has only that one. */
typedef struct {
    kalawacki_position after[MAX_OUTCOMES];
    uint8_t faces[MAX_OUTCOMES]; /* how many lead to each: six in all */
    uint8_t of_face[KALAWACKI_FACES];
    int count;
    bool throws, again;
} move_outcomes;

/* Plays a legal move as far as its first outcome, and returns where the actor stands. */
static inline int outcomes_begin(const kalawacki_position *position, int hole,
                                 move_outcomes *move) {
    const kalawacki_outcome sown = kalawacki_sow(position, hole, &move->after[0]);
    move->throws = sown.throws;
    move->again = sown.again;
    move->count = 1;
    move->faces[0] = KALAWACKI_FACES;
    memset(move->of_face, 0, sizeof move->of_face);
    return sown.last;
}

/* Adds the other outcomes of a move that throws. */
static inline void outcomes_throw(move_outcomes *move, int actor) {
    for (int face = 0; face < KALAWACKI_ACTING_FACES; face++) {
        kalawacki_position *after = &move->after[move->count];
        *after = move->after[0];
        if (!kalawacki_act(after, actor, face + 1, NULL)) {
            continue;
        }
        int same = 0;
        while (same < move->count && !kalawacki_same(after, &move->after[same])) {
            same++;
        }
        if (same == move->count) {
            move->faces[move->count++] = 0;
        }
        move->faces[0]--;
        move->faces[same]++;
        move->of_face[face] = (uint8_t)same;
    }
}

static inline void outcomes_of(const kalawacki_position *position, int hole, move_outcomes *move) {
    int actor = outcomes_begin(position, hole, move);
    if (move->throws) {
        outcomes_throw(move, actor);
    }
}

/* Whether the result is beyond doubt: the game is over, or a kalaha leads by more than all the
 * cards in play. If so, `*result` is 1, 0 or -1 for the side to move. */
static inline bool result_is_settled(const kalawacki_position *position, int *result) {
    const duru_side mover = (duru_side)position->turn;
    if (abs(kalawacki_lead(position, mover)) <= position->edge[KALAWACKI_AMBOS] &&
        !kalawacki_over(position)) {
        return false;
    }
    int lead = kalawacki_final_lead(position, mover);
    *result = (lead > 0) - (lead < 0);
    return true;
}

/* Whether the move ends the game in a draw, whatever the die shows. */
static inline bool outcomes_all_drawn(const move_outcomes *move) {
    for (int i = 0; i < move->count; i++) {
        if (!kalawacki_over(&move->after[i]) || kalawacki_final_lead(&move->after[i], DURU_SOUTH)) {
            return false;
        }
    }
    return true;
}

#endif
