/* An avalanche depends on both rows, so no move table can hold it, and each is played out. One that
 * stores nothing is a run of quiet moves, so the retrograde order by levels still holds. */
#include "games/kalah/tables/tile.h"

#include "base/bits.h"
#include "base/minmax.h"

#include <string.h>

/* The mover's share of `seeds`, after a move that leaves these rows. */
static inline int share_after(const layer_stack *stack, int seeds, bool again, numbered_row mover,
                              numbered_row other) {
    const int left = mover.seeds + other.seeds;
    const int share = stack->layers[left][layer_offset(stack->tables, mover, other)];
    return seeds - (again ? left - share : share);
}

static int vector_share(const layer_stack *stack, int seeds, bytes16 mover, bytes16 other) {
    const row_numbering *numbering = &stack->tables->order.numbering;
    kalah_board board;
    memcpy(&board.half[KALAH_MOVER], &mover, sizeof *board.half);
    memcpy(&board.half[KALAH_OTHER], &other, sizeof *board.half);
    int best = 0;
    for (uint32_t moves = kalah_moves(&board); moves;) {
        kalah_board after;
        const bool again =
            kalah_play(stack->tables->vector_rules, &board, pop_bit(&moves), &after).again;
        best = max_int(best, share_after(stack, seeds, again,
                                         kalah_number_row(numbering, &after, KALAH_MOVER),
                                         kalah_number_row(numbering, &after, KALAH_OTHER)));
    }
    return best;
}

static int wide_share(const layer_stack *stack, int seeds, bytes16 mover, bytes16 other) {
    const row_numbering *numbering = &stack->tables->order.numbering;
    kalah_wide_board board = {0};
    kalah_wide_put_row(&board, KALAH_MOVER, mover);
    kalah_wide_put_row(&board, KALAH_OTHER, other);
    int best = 0;
    for (uint32_t moves = kalah_wide_moves(&board); moves;) {
        kalah_wide_board after;
        const bool again =
            kalah_wide_play(&stack->tables->rules, &board, pop_bit(&moves), &after).again;
        best = max_int(best, share_after(stack, seeds, again,
                                         kalah_wide_number_row(numbering, &after, KALAH_MOVER),
                                         kalah_wide_number_row(numbering, &after, KALAH_OTHER)));
    }
    return best;
}

void tile_solve_avalanches(const layer_stack *stack, row_span movers, row_span others) {
    const kalah_tables *tables = stack->tables;
    const int seeds = movers.seeds + others.seeds;
    const bytes16 *mover_rows = tables->move_table->pages[movers.seeds].rows;
    for (uint32_t line = others.first; line < others.end; line++) {
        const bytes16 other = tables->move_table->pages[others.seeds].rows[line];
        uint8_t *shares =
            stack->layers[seeds] + line_offset(tables, movers.seeds, others.seeds, line);
        for (uint32_t rank = movers.first; rank < movers.end; rank++) {
            shares[rank] =
                (uint8_t)(tables->vector_rules ? vector_share(stack, seeds, mover_rows[rank], other)
                                               : wide_share(stack, seeds, mover_rows[rank], other));
        }
    }
}
