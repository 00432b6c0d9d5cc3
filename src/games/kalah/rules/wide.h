/* Kalah on any board, up to 12 pits and 288 seeds. sowing.h has the same functions on one vector,
 * for the boards that fit it. Both take their rules from moves.h. */
#ifndef GAMES_KALAH_RULES_WIDE_H
#define GAMES_KALAH_RULES_WIDE_H

#include "base/minmax.h"
#include "base/random.h"
#include "core/spec.h"

enum {
    KALAH_MAX_PITS = 12,
    KALAH_MAX_START_SEEDS = 12, /* in a pit */
    KALAH_MAX_SEEDS = 2 * KALAH_MAX_PITS * KALAH_MAX_START_SEEDS,
};

/* Boards are seen by the side to move. */
enum { KALAH_MOVER = 0, KALAH_OTHER = 1 };

/* A *place* is somewhere the mover can sow, numbered in sowing order.
 *
 *        12 11 10  9  8  7
 *                            6      (with 6 pits; 6 is the mover's store)
 *         0  1  2  3  4  5
 */
typedef struct {
    int last;     /* the place where the last seed fell */
    int captured; /* seeds taken into the store, the last one included */
    bool again;   /* the same player is to move, so the board was not turned */
} kalah_outcome;

typedef struct {
    int pits;
    bool capture_empty, end_mover, leftovers_finisher, avalanche;
} kalah_wide_rules;

/* Each row is in its owner's sowing order; pits past the last are 0. */
typedef struct {
    uint16_t pit[2][KALAH_MAX_PITS];
    uint16_t store[2];
} kalah_wide_board;

static inline void kalah_wide_rules_init(kalah_wide_rules *rules, const game_spec *spec) {
    *rules = (kalah_wide_rules){spec->pits, spec->capture_empty, spec->end_mover,
                                spec->leftovers_finisher, spec->avalanche};
}

static inline int kalah_wide_pit(const kalah_wide_board *board, int row, int pit) {
    return board->pit[row][pit];
}

static inline int kalah_wide_store(const kalah_wide_board *board, int row) {
    return board->store[row];
}

/* The seeds in a row, without its store. */
static inline int kalah_wide_row_seeds(const kalah_wide_board *board, int row) {
    int seeds = 0;
    for (int pit = 0; pit < KALAH_MAX_PITS; pit++) {
        seeds += board->pit[row][pit];
    }
    return seeds;
}

/* A row's occupied pits, a bit each. */
static inline uint32_t kalah_wide_occupied(const kalah_wide_board *board, int row) {
    uint32_t pits = 0;
    for (int pit = 0; pit < KALAH_MAX_PITS; pit++) {
        pits |= (uint32_t)(board->pit[row][pit] != 0) << pit;
    }
    return pits;
}

/* The place where the last of `count` seeds from `pit` falls. */
static inline int kalah_wide_landing(const kalah_wide_rules *rules, int pit, int count) {
    return (pit + count) % (2 * rules->pits + 1);
}

static inline uint16_t *kalah_wide_place(const kalah_wide_rules *rules, kalah_wide_board *board,
                                         int place) {
    return place < rules->pits    ? &board->pit[KALAH_MOVER][place]
           : place == rules->pits ? &board->store[KALAH_MOVER]
                                  : &board->pit[KALAH_OTHER][place - rules->pits - 1];
}

/* Lifts and sows one lap from a place, and returns the last place. */
static inline int kalah_wide_sow(const kalah_wide_rules *rules, kalah_wide_board *board, int from) {
    const int places = 2 * rules->pits + 1;
    const int count = *kalah_wide_place(rules, board, from);
    const int circuits = count / places;
    const int rest = count % places;
    *kalah_wide_place(rules, board, from) = 0;
    for (int step = 1, place = from; step <= count && step <= places; step++) {
        place = place + 1 == places ? 0 : place + 1;
        uint16_t *seeds = kalah_wide_place(rules, board, place);
        *seeds = (uint16_t)(*seeds + circuits + (step <= rest));
    }
    return kalah_wide_landing(rules, from, count);
}

/* Whether an avalanche goes on from the place where a lap has ended. */
static inline bool kalah_wide_relays(const kalah_wide_rules *rules, kalah_wide_board *sown,
                                     int last) {
    return last != rules->pits && *kalah_wide_place(rules, sown, last) > 1;
}

/* Sows the rest of an avalanche whose first lap ended at `last`, and returns its last place. */
static inline int kalah_wide_relay(const kalah_wide_rules *rules, kalah_wide_board *board,
                                   int last) {
    while (kalah_wide_relays(rules, board, last)) {
        last = kalah_wide_sow(rules, board, last);
    }
    return last;
}

/* Moves `seeds`, which are all that the mover's `pit` and the opposite one hold, to the store. */
static inline void kalah_wide_take(const kalah_wide_rules *rules, kalah_wide_board *board, int pit,
                                   int seeds) {
    board->pit[KALAH_MOVER][pit] = 0;
    board->pit[KALAH_OTHER][rules->pits - 1 - pit] = 0;
    board->store[KALAH_MOVER] = (uint16_t)(board->store[KALAH_MOVER] + seeds);
}

/* The board as the next player to move sees it. */
static inline kalah_wide_board kalah_wide_handed_on(const kalah_wide_board *board, bool again) {
    if (again) {
        return *board;
    }
    kalah_wide_board turned;
    for (int row = 0; row < 2; row++) {
        for (int pit = 0; pit < KALAH_MAX_PITS; pit++) {
            turned.pit[row][pit] = board->pit[1 - row][pit];
        }
        turned.store[row] = board->store[1 - row];
    }
    return turned;
}

#define KALAH(name) kalah_wide_##name
#include "games/kalah/rules/moves.h"
#undef KALAH

#endif
