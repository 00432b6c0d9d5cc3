/* A chance node: the outcomes of one move, searched in turn until the rest cannot matter.
 *
 * This is Ballard's Star1, with likely bounds in place of certain ones: an outcome not yet searched
 * is taken to lie within a margin of its guess. */
#ifndef GAMES_KALAWACKI_SEARCH_THROW_H
#define GAMES_KALAWACKI_SEARCH_THROW_H

#include "base/minmax.h"
#include "games/kalawacki/net/net.h"
#include "games/kalawacki/search/outcomes.h"

/* A move, with the net's guesses for its mover. */
typedef struct {
    move_outcomes outcomes;
    int hole;
    int guesses[MAX_OUTCOMES];
    uint32_t settled; /* a bit for each guess that is the result itself */
    int guess;        /* their mean */
} guessed_move;

/* Its sums count each outcome once for each of its faces. */
typedef struct {
    const guessed_move *move;
    int alpha, beta, margin;
    int outcome; /* the one in hand */
    int scores[MAX_OUTCOMES];
    int sum;                         /* of the outcomes before it */
    int least_to_come, most_to_come; /* of those after it */
    int low, high;                   /* its window */
} die_throw;

static inline int divide_down(int sum, int faces) {
    return (sum < 0 ? sum - faces + 1 : sum) / faces;
}

/* Finds the scores of the outcome in hand beyond which the move is outside its window. */
static inline void throw_aim(die_throw *die) {
    const guessed_move *move = die->move;
    die->least_to_come = die->most_to_come = 0;
    for (int later = die->outcome + 1; later < move->outcomes.count; later++) {
        const int margin = move->settled >> later & 1 ? 0 : die->margin;
        const int faces = move->outcomes.faces[later];
        die->least_to_come += faces * max_int(move->guesses[later] - margin, -WACKI_WON);
        die->most_to_come += faces * min_int(move->guesses[later] + margin, WACKI_WON);
    }
    const int faces = move->outcomes.faces[die->outcome];
    die->low = divide_down(KALAWACKI_FACES * die->alpha - die->sum - die->most_to_come, faces);
    die->high = -divide_down(die->sum + die->least_to_come - KALAWACKI_FACES * die->beta, faces);
}

static inline void throw_begin(die_throw *die, const guessed_move *move, int alpha, int beta,
                               int margin) {
    *die = (die_throw){.move = move, .alpha = alpha, .beta = beta, .margin = margin};
    throw_aim(die);
}

/* Takes the score of the outcome in hand. True if the move now has a score, or a bound that is
 * outside its window. */
static inline bool throw_take(die_throw *die, int score, int *move_score) {
    const move_outcomes *outcomes = &die->move->outcomes;
    die->scores[die->outcome] = score;
    die->sum += outcomes->faces[die->outcome] * score;
    if (score > die->low && score < die->high && die->outcome + 1 < outcomes->count) {
        die->outcome++;
        throw_aim(die);
        return false;
    }
    const int to_come = score <= die->low ? die->most_to_come : die->least_to_come;
    *move_score = (die->sum + to_come) / KALAWACKI_FACES;
    return true;
}

#endif
