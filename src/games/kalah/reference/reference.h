/* Kalah, a seed at a time; see Hawalis's for what the reference rules are for. */
#ifndef GAMES_KALAH_REFERENCE_REFERENCE_H
#define GAMES_KALAH_REFERENCE_REFERENCE_H

#include <stdbool.h>

enum { REFERENCE_KALAH_PITS = 12 };

/* Side 0 is South and 1 is North. Pits are in their owner's sowing order. */
typedef struct {
    int pits;
    bool capture_empty, end_mover, leftovers_finisher, avalanche;
    int seeds[2][REFERENCE_KALAH_PITS];
    int store[2];
    int turn;
} reference_kalah;

/* Lists the legal moves, each a pit from 0, and returns how many. A finished game has none. */
int reference_kalah_moves(const reference_kalah *position, int moves[REFERENCE_KALAH_PITS]);

/* Plays a legal move, and stores the leftovers if it ends the game. */
void reference_kalah_play(reference_kalah *position, int pit);

#endif
