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

/* The tables record what the wide board does, so the two cannot disagree. */
void kalah_rules_init(kalah_rules *rules, const game_spec *spec) {
    kalah_wide_rules wide_rules;
    kalah_wide_rules_init(&wide_rules, spec);
    memset(rules, 0, sizeof *rules);
    rules->pits = spec->pits;
    rules->capture_empty = spec->capture_empty;
    rules->end_mover = spec->end_mover;
    for (int pit = 0; pit < rules->pits; pit++) {
        kalah_wide_board full;
        memset(&full, 0xff, sizeof full);
        kalah_wide_take(&wide_rules, &full, pit, 0);
        rules->spared[pit] = kalah_narrow(&full).lanes;
        for (int count = 1; count <= KALAH_VECTOR_SEEDS; count++) {
            kalah_wide_board board = {0};
            board.pit[KALAH_MOVER][pit] = (uint16_t)count;
            bytes16 before = kalah_narrow(&board).lanes;
            rules->last[count][pit] = (uint8_t)kalah_wide_sow(&wide_rules, &board, pit);
            rules->sown[count][pit] = kalah_narrow(&board).lanes - before;
        }
    }
}
