/* Hawalis, a counter at a time. The reference rules are slow and obvious, and share no code with
 * src/games: they are there to check it, and to check proofs. */
#ifndef GAMES_HAWALIS_REFERENCE_REFERENCE_H
#define GAMES_HAWALIS_REFERENCE_REFERENCE_H

#include <stdbool.h>
#include <stdint.h>

enum { REFERENCE_HAWALIS_HOLES = 16, REFERENCE_PASS = REFERENCE_HAWALIS_HOLES };

/* Side 0 is South and 1 is North. Holes are in their owner's sowing order; those past the last are
 * 0. A position has no history, so repetition is the caller's to count. */
typedef struct {
    int columns;
    bool capture_column;
    int holes[2][REFERENCE_HAWALIS_HOLES];
    int turn;
} reference_hawalis;

typedef struct {
    bool endless;  /* the mover has lost, and only the turn has changed */
    uint64_t laps; /* or the period of an endless move */
    int captured;
} reference_hawalis_outcome;

reference_hawalis reference_hawalis_start(int columns);

/* A side with none has lost. */
int reference_hawalis_counters(const reference_hawalis *position, int side);

/* Lists the legal moves, each a hole or REFERENCE_PASS, and returns how many. There are none once
 * either side has no counters. */
int reference_hawalis_moves(const reference_hawalis *position, int moves[REFERENCE_HAWALIS_HOLES]);

/* Plays a legal move. */
reference_hawalis_outcome reference_hawalis_play(reference_hawalis *position, int move);

#endif
