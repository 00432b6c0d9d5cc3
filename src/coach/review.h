/* What is behind a duru_review. */
#ifndef COACH_REVIEW_H
#define COACH_REVIEW_H

#include "core/descriptor.h"
#include "duru/review.h"

/* What is known of one position of the game, for its side to move. */
typedef struct {
    duru_standing best;
    const char *best_move; /* a constant; NULL in a finished game */
    /* The move that was played, and what its die then took from that. In Hawalis it is the next
     * position's standing, turned round. */
    duru_standing chosen;
    const char *chosen_move; /* a constant, without the die; NULL in the last position */
    double lost_to_die;
    bool forced;    /* there was no other */
    double allowed; /* the seconds of its longest search so far */
} finding;

struct duru_review {
    duru_game *game; /* at any ply */
    size_t first_ply, length;
    finding *findings;          /* one more than there are moves */
    duru_judgement *judgements; /* `judged` of them: none, or all */
    size_t judged;

    double budget, spent;
    int round;
    size_t waiting;   /* positions that this round has yet to finish, which are the first so many */
    double allowance; /* left for the last of those, whose search has begun; else 0 */
    bool done;
};

/* In Hawalis one search of a position values the move that led to it. Elsewhere each move is valued
 * beside its rivals, at one depth and before its die. */
static inline bool review_follows_positions(const duru_review *review) {
    return descriptor_of(review->game)->measure == MEASURE_OUTCOME;
}

/* Takes what the next position shows about the one at `index`. Hawalis only. */
void review_infer(duru_review *review, size_t index);
/* Makes the judgements from the findings. */
void review_judge(duru_review *review);

#endif
