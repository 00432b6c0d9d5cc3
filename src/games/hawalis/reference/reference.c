#include "games/hawalis/reference/reference.h"

#include <string.h>

reference_hawalis reference_hawalis_start(int columns) {
    reference_hawalis position = {.columns = columns};
    for (int hole = 0; hole < 2 * columns; hole++) {
        position.holes[0][hole] = 2;
        position.holes[1][hole] = 2;
    }
    return position;
}

int reference_hawalis_counters(const reference_hawalis *position, int side) {
    int counters = 0;
    for (int hole = 0; hole < 2 * position->columns; hole++) {
        counters += position->holes[side][hole];
    }
    return counters;
}

static int next_hole(const reference_hawalis *position, int hole) {
    return hole + 1 == 2 * position->columns ? 0 : hole + 1;
}

int reference_hawalis_moves(const reference_hawalis *position, int moves[REFERENCE_HAWALIS_HOLES]) {
    const int *own = position->holes[position->turn];
    int count = 0;
    if (!reference_hawalis_counters(position, 0) || !reference_hawalis_counters(position, 1)) {
        return 0;
    }
    for (int hole = 0; hole < 2 * position->columns; hole++) {
        if (own[hole] >= 2) {
            moves[count++] = hole;
        }
    }
    if (count > 0) {
        return count;
    }
    for (int hole = 0; hole < 2 * position->columns; hole++) {
        if (own[hole] == 1 && own[next_hole(position, hole)] == 0) {
            moves[count++] = hole;
        }
    }
    if (count == 0) {
        moves[count++] = REFERENCE_PASS;
    }
    return count;
}

/* Sows one lap, and returns its last hole. */
static int sow_lap(reference_hawalis *position, int hole) {
    int *own = position->holes[position->turn];
    int hand = own[hole];
    own[hole] = 0;
    for (; hand > 0; hand--) {
        hole = next_hole(position, hole);
        own[hole]++;
    }
    return hole;
}

static int capture(reference_hawalis *position, int last) {
    int *theirs = position->holes[1 - position->turn];
    const int inner = 3 * position->columns - 1 - last;
    const int outer = last - position->columns;
    if (last < position->columns || (theirs[inner] == 0 && !position->capture_column)) {
        return 0;
    }
    int captured = theirs[inner] + theirs[outer];
    theirs[inner] = 0;
    theirs[outer] = 0;
    return captured;
}

reference_hawalis_outcome reference_hawalis_play(reference_hawalis *position, int move) {
    const reference_hawalis before = *position;
    const int *own = position->holes[position->turn];
    reference_hawalis_outcome outcome = {0};
    int hole = move;
    while (move != REFERENCE_PASS && !outcome.endless) {
        hole = sow_lap(position, hole);
        outcome.laps++;
        if (own[hole] == 1) {
            outcome.captured = capture(position, hole);
            break;
        }
        outcome.endless =
            hole == move && memcmp(position->holes, before.holes, sizeof before.holes) == 0;
    }
    position->turn = 1 - position->turn;
    return outcome;
}
