/* Kalah on one vector, for boards of up to 7 pits and 255 seeds: sowing is one addition from a
 * table. Each function here, and from moves.h, has a twin in wide.h that says what it does. */
#ifndef GAMES_KALAH_RULES_SOWING_H
#define GAMES_KALAH_RULES_SOWING_H

#include "base/simd.h"
#include "games/kalah/rules/wide.h"

enum { KALAH_VECTOR_PITS = 7, KALAH_VECTOR_SEEDS = 255, KALAH_STORE_LANE = 7 };

typedef uint64_t kalah_halves __attribute__((vector_size(16)));

/* A half for each player, so that turning the board swaps them. Pits past the last are 0.
 *
 *     lane   0 1 2 3 4 5 6   7       8 9 10 11 12 13 14   15
 *            mover's pits    store   other's pits         store
 */
typedef union {
    bytes16 lanes;
    uint8_t row[2][8];
    uint64_t half[2];
} kalah_board;

typedef struct {
    int pits;
    bool capture_empty, end_mover, leftovers_finisher, avalanche;
    /* By the mover's pit: a mask of all but it and the opposite pit. */
    bytes16 spared[KALAH_VECTOR_PITS];
    /* By count and pit, so that the usual counts lie together: the last place, and what lifting
     * and sowing adds to each lane, modulo 256. */
    uint8_t last[KALAH_VECTOR_SEEDS + 1][8];
    bytes16 sown[KALAH_VECTOR_SEEDS + 1][8];
    /* For an avalanche, the same by count and lane, with the last place as a lane too. */
    uint8_t lap_end[KALAH_VECTOR_SEEDS + 1][16];
    bytes16 lap[KALAH_VECTOR_SEEDS + 1][16];
} kalah_rules;

/* Whether a game fits a vector from this board on, its stores included. */
bool kalah_fits_vector(int pits, const kalah_wide_board *board);
/* These two need a game that fits. */
void kalah_rules_init(kalah_rules *rules, const game_spec *spec);
kalah_board kalah_narrow(const kalah_wide_board *wide);
kalah_wide_board kalah_widen(const kalah_board *board);

static inline int kalah_pit(const kalah_board *board, int row, int pit) {
    return board->row[row][pit];
}

static inline int kalah_store(const kalah_board *board, int row) {
    return board->row[row][KALAH_STORE_LANE];
}

static inline kalah_board kalah_without_stores(const kalah_board *board) {
    const bytes16 stores = {0, 0, 0, 0, 0, 0, 0, 0xff, 0, 0, 0, 0, 0, 0, 0, 0xff};
    return (kalah_board){board->lanes & ~stores};
}

static inline int kalah_row_seeds(const kalah_board *board, int row) {
    return (int)((kalah_without_stores(board).half[row] * 0x0101010101010101U) >> 56);
}

static inline uint32_t kalah_occupied(const kalah_board *board, int row) {
    return ~flags_to_bits(board->lanes == 0) >> (8 * row) & 0x7f;
}

static inline int kalah_landing(const kalah_rules *rules, int pit, int count) {
    return rules->last[count][pit];
}

static inline int kalah_sow(const kalah_rules *rules, kalah_board *board, int pit) {
    int count = board->row[KALAH_MOVER][pit];
    board->lanes += rules->sown[count][pit];
    return kalah_landing(rules, pit, count);
}

static inline int kalah_lane_of(const kalah_rules *rules, int place) {
    return place < rules->pits ? place : place - rules->pits + KALAH_STORE_LANE;
}

static inline int kalah_relay(const kalah_rules *rules, kalah_board *board, int last) {
    int lane = kalah_lane_of(rules, last);
    for (int count; lane != KALAH_STORE_LANE && (count = board->lanes[lane]) > 1;) {
        board->lanes += rules->lap[count][lane];
        lane = rules->lap_end[count][lane];
    }
    return lane < KALAH_STORE_LANE ? lane : lane - KALAH_STORE_LANE + rules->pits;
}

static inline void kalah_take(const kalah_rules *rules, kalah_board *board, int pit, int seeds) {
    const kalah_halves stored = {(uint64_t)seeds << 8 * KALAH_STORE_LANE};
    board->lanes = (board->lanes & rules->spared[pit]) + (bytes16)stored;
}

static inline kalah_board kalah_handed_on(const kalah_board *board, bool again) {
    static const kalah_halves turning[2] = {{UINT64_MAX, UINT64_MAX}, {0, 0}};
    const kalah_halves half = (kalah_halves)board->lanes;
    const kalah_halves turned = {half[1], half[0]};
    return (kalah_board){(bytes16)(half ^ ((half ^ turned) & turning[again]))};
}

#define KALAH(name) kalah_##name
#include "games/kalah/rules/moves.h"
#undef KALAH

#endif
