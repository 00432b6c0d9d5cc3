/* Kalawacki, a card at a time; see Hawalis's reference.h for what the reference rules are for. */
#ifndef GAMES_KALAWACKI_REFERENCE_REFERENCE_H
#define GAMES_KALAWACKI_REFERENCE_REFERENCE_H

#include <stdbool.h>

enum { REFERENCE_ROW = 6, REFERENCE_AMBOS = 12, REFERENCE_CARDS = 72 };

/* Side 0 is South, with ambos 0 to 5, and 1 is North, with ambos 6 to 11. */
typedef struct {
    char stack[REFERENCE_AMBOS][REFERENCE_CARDS + 1]; /* letters, bottom first */
    bool vaporised[REFERENCE_AMBOS];
    int kalaha[2];
    int turn;
    bool capture_empty, leftovers_finisher;
    const char
        *house_rules; /* the throws that differ from the usual, as in "S2=nothing,D1=across" */
} reference_kalawacki;

/* Lists the legal moves, each from 0 to 5, and returns how many. A finished game has none. */
int reference_kalawacki_moves(const reference_kalawacki *position, int moves[REFERENCE_ROW]);

/* Plays a legal move, and stores the leftovers if it ends the game. Returns whether the die was
 * thrown, in which case it showed `face`. */
bool reference_kalawacki_play(reference_kalawacki *position, int move, int face);

#endif
