#include "games/kalah/rules/sowing.h"

#include <string.h>

bool kalah_fits_vector(int pits, const kalah_wide_board *board) {
    int seeds = 0;
    for (int row = 0; row < 2; row++) {
        seeds += kalah_wide_row_seeds(board, row) + board->store[row];
    }
    return pits <= KALAH_VECTOR_PITS && seeds <= KALAH_VECTOR_SEEDS;
}

kalah_board kalah_narrow(const kalah_wide_board *wide) {
    kalah_board board = {0};
    for (int row = 0; row < 2; row++) {
        for (int pit = 0; pit < KALAH_VECTOR_PITS; pit++) {
            board.row[row][pit] = (uint8_t)wide->pit[row][pit];
        }
        board.row[row][KALAH_STORE_LANE] = (uint8_t)wide->store[row];
    }
    return board;
}

kalah_wide_board kalah_widen(const kalah_board *board) {
    kalah_wide_board wide = {0};
    for (int row = 0; row < 2; row++) {
        for (int pit = 0; pit < KALAH_VECTOR_PITS; pit++) {
            wide.pit[row][pit] = board->row[row][pit];
        }
        wide.store[row] = board->row[row][KALAH_STORE_LANE];
    }
    return wide;
}

/* Returns the last place of a lap, and gives what the lap adds to each lane. */
static int record_lap(const kalah_wide_rules *rules, int from, int count, bytes16 *added) {
    kalah_wide_board board = {0};
    *kalah_wide_place(rules, &board, from) = (uint16_t)count;
    const bytes16 before = kalah_narrow(&board).lanes;
    const int last = kalah_wide_sow(rules, &board, from);
    *added = kalah_narrow(&board).lanes - before;
    return last;
}

/* The tables record what the wide board does, so the two cannot disagree. */
void kalah_rules_init(kalah_rules *rules, const game_spec *spec) {
    kalah_wide_rules wide;
    kalah_wide_rules_init(&wide, spec);
    memset(rules, 0, offsetof(kalah_rules, lap_end));
    rules->pits = spec->pits;
    rules->capture_empty = spec->capture_empty;
    rules->end_mover = spec->end_mover;
    rules->leftovers_finisher = spec->leftovers_finisher;
    rules->avalanche = spec->avalanche;
    for (int pit = 0; pit < rules->pits; pit++) {
        kalah_wide_board full;
        memset(&full, 0xff, sizeof full);
        kalah_wide_take(&wide, &full, pit, 0);
        rules->spared[pit] = kalah_narrow(&full).lanes;
        for (int count = 1; count <= KALAH_VECTOR_SEEDS; count++) {
            rules->last[count][pit] =
                (uint8_t)record_lap(&wide, pit, count, &rules->sown[count][pit]);
        }
    }
    for (int place = 0; rules->avalanche && place <= 2 * rules->pits; place++) {
        const int lane = kalah_lane_of(rules, place);
        for (int count = 1; count <= KALAH_VECTOR_SEEDS; count++) {
            const int last = record_lap(&wide, place, count, &rules->lap[count][lane]);
            rules->lap_end[count][lane] = (uint8_t)kalah_lane_of(rules, last);
        }
    }
}
