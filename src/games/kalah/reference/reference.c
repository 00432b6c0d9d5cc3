#include "games/kalah/reference/reference.h"

static int seeds_in_row(const reference_kalah *position, int side) {
    int seeds = 0;
    for (int pit = 0; pit < position->pits; pit++) {
        seeds += position->seeds[side][pit];
    }
    return seeds;
}

static bool is_over(const reference_kalah *position) {
    if (position->end_mover) {
        return seeds_in_row(position, position->turn) == 0;
    }
    return seeds_in_row(position, 0) == 0 || seeds_in_row(position, 1) == 0;
}

int reference_kalah_moves(const reference_kalah *position, int moves[REFERENCE_KALAH_PITS]) {
    int count = 0;
    for (int pit = 0; pit < position->pits && !is_over(position); pit++) {
        if (position->seeds[position->turn][pit] > 0) {
            moves[count++] = pit;
        }
    }
    return count;
}

static void capture(reference_kalah *position, int last) {
    int *own = &position->seeds[position->turn][last];
    int *opposite = &position->seeds[1 - position->turn][position->pits - 1 - last];
    if (*own == 1 && (*opposite > 0 || position->capture_empty)) {
        position->store[position->turn] += *own + *opposite;
        *own = 0;
        *opposite = 0;
    }
}

static void store_leftovers(reference_kalah *position) {
    const int finisher = seeds_in_row(position, 0) == 0 ? 0 : 1;
    for (int side = 0; side < 2; side++) {
        for (int pit = 0; pit < position->pits; pit++) {
            position->store[position->leftovers_finisher ? finisher : side] +=
                position->seeds[side][pit];
            position->seeds[side][pit] = 0;
        }
    }
}

/* Sows one lap, and moves `side` and `pit` to where it ends. The store follows the last pit. */
static void sow_lap(reference_kalah *position, int *side, int *pit) {
    int hand = position->seeds[*side][*pit];
    position->seeds[*side][*pit] = 0;
    while (hand > 0) {
        if (++*pit > position->pits) {
            *side = 1 - *side;
            *pit = 0;
        }
        if (*pit != position->pits) {
            position->seeds[*side][*pit]++;
            hand--;
        } else if (*side == position->turn) {
            position->store[*side]++;
            hand--;
        }
    }
}

void reference_kalah_play(reference_kalah *position, int pit) {
    const int mover = position->turn;
    const int store = position->pits;
    int side = mover;
    do {
        sow_lap(position, &side, &pit);
    } while (position->avalanche && pit != store && position->seeds[side][pit] > 1);
    if (pit != store && side == mover && !position->avalanche) {
        capture(position, pit);
    }
    if (pit != store) {
        position->turn = 1 - mover;
    }
    if (is_over(position)) {
        store_leftovers(position);
    }
}
