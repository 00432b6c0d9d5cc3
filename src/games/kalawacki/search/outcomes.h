/* A move with all that its die can do, as the search, the solver and the fitting see it. */
#ifndef GAMES_KALAWACKI_SEARCH_OUTCOMES_H
#define GAMES_KALAWACKI_SEARCH_OUTCOMES_H

#include "games/kalawacki/rules/sowing.h"

#include <stdlib.h>

enum { MAX_OUTCOMES = KALAWACKI_FACES + 1 };

/* Faces that lead to one position are one outcome. The first is the likeliest: usually, that of the
 * faces on which nothing happens. A move that throws no die has only that one. */
typedef struct {
    kalawacki_position after[MAX_OUTCOMES];
    uint8_t faces[MAX_OUTCOMES]; /* how many lead to each: six in all */
    uint8_t of_face[KALAWACKI_FACES];
    int count;
    bool throws, again;
} move_outcomes;

/* Plays a legal move as far as its first outcome, and returns where the actor stands. */
static inline int outcomes_begin(const kalawacki_rules *rules, const kalawacki_position *position,
                                 int hole, move_outcomes *move) {
    const kalawacki_outcome sown = kalawacki_sow(rules, position, hole, &move->after[0]);
    move->throws = sown.throws;
    move->again = sown.again;
    move->count = 1;
    move->faces[0] = KALAWACKI_FACES;
    memset(move->of_face, 0, sizeof move->of_face);
    return sown.last;
}

static inline void outcomes_swap(move_outcomes *move, uint8_t a, uint8_t b) {
    const kalawacki_position after = move->after[a];
    const uint8_t faces = move->faces[a];
    move->after[a] = move->after[b];
    move->faces[a] = move->faces[b];
    move->after[b] = after;
    move->faces[b] = faces;
    for (uint8_t *of = move->of_face; of < move->of_face + KALAWACKI_FACES; of++) {
        *of = *of == a ? b : *of == b ? a : *of;
    }
}

/* Only house rules leave so few faces idle. If they leave none, that outcome is dropped. */
static __attribute__((cold, unused)) void outcomes_put_likeliest_first(move_outcomes *move) {
    if (move->faces[0] == 0) {
        outcomes_swap(move, 0, (uint8_t)--move->count);
    }
    for (int other = 1; other < move->count; other++) {
        if (move->faces[other] > move->faces[0]) {
            outcomes_swap(move, 0, (uint8_t)other);
        }
    }
}

/* Adds the other outcomes of a move that throws. */
static inline void outcomes_throw(const kalawacki_rules *rules, move_outcomes *move, int actor) {
    for (uint32_t faces = rules->acting_faces[kalawacki_top(&move->after[0], actor)]; faces;) {
        const int face = pop_bit(&faces);
        kalawacki_position *after = &move->after[move->count];
        *after = move->after[0];
        if (!kalawacki_act(rules, after, actor, face + 1, NULL)) {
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
    if (move->faces[0] < KALAWACKI_FACES / 2) {
        outcomes_put_likeliest_first(move);
    }
}

static inline void outcomes_of(const kalawacki_rules *rules, const kalawacki_position *position,
                               int hole, move_outcomes *move) {
    int actor = outcomes_begin(rules, position, hole, move);
    if (move->throws) {
        outcomes_throw(rules, move, actor);
    }
}

/* Whether the result is beyond doubt: the game is over, or a kalaha leads by more than all the
 * cards in play. If so, `*result` is 1, 0 or -1 for the side to move. */
static inline bool result_is_settled(const kalawacki_rules *rules,
                                     const kalawacki_position *position, int *result) {
    const duru_side mover = (duru_side)position->turn;
    if (abs(kalawacki_lead(position, mover)) <= position->edge[KALAWACKI_AMBOS] &&
        !kalawacki_over(position)) {
        return false;
    }
    int lead = kalawacki_final_lead(rules, position, mover);
    *result = (lead > 0) - (lead < 0);
    return true;
}

/* Whether the move ends the game in a draw, whatever the die shows. */
static inline bool outcomes_all_drawn(const kalawacki_rules *rules, const move_outcomes *move) {
    for (int i = 0; i < move->count; i++) {
        if (!kalawacki_over(&move->after[i]) ||
            kalawacki_final_lead(rules, &move->after[i], DURU_SOUTH)) {
            return false;
        }
    }
    return true;
}

#endif
