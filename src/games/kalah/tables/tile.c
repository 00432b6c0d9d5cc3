/* Whatever the other does not get, the mover does. So a move that passes the turn is worth all the
 * seeds less the other's share after it, whatever it stored or captured on the way. For one row of
 * the mover's and one move, those shares lie in one line of a class, or for a capture in a few. */
#include "games/kalah/tables/tile.h"

#include "base/minmax.h"

#include <string.h>

enum { LANES = sizeof(bytes16) };

static uint8_t *line_of(const layer_stack *stack, int mover_seeds, int other_seeds,
                        uint32_t other_rank) {
    return stack->layers[mover_seeds + other_seeds] +
           line_offset(stack->tables, mover_seeds, other_seeds, other_rank);
}

static const move_table_page *page_of(const layer_stack *stack, int seeds) {
    return &stack->tables->move_table->pages[seeds];
}

static inline void prefetch_run(const uint8_t *bytes, size_t count) {
    enum { CACHE_LINE = 64 };
    for (size_t i = 0; i < count; i += CACHE_LINE) {
        __builtin_prefetch(bytes + i);
    }
    __builtin_prefetch(bytes + count - 1);
}

static void play_extra_turns(const layer_stack *stack, int mover_seeds, int other_seeds,
                             uint32_t other_rank) {
    const int pits = stack->tables->rules.pits;
    uint8_t *shares = line_of(stack, mover_seeds, other_seeds, other_rank);
    const uint8_t *after[KALAH_LAYERS]; /* by circuits */
    for (int circuits = 0; circuits * (2 * pits + 1) < mover_seeds; circuits++) {
        if (circuits) {
            other_seeds += pits;
            other_rank = page_of(stack, other_seeds)->raised[pits - 1][other_rank];
        }
        after[circuits] =
            line_of(stack, mover_seeds - 1 - circuits * (pits + 1), other_seeds, other_rank);
    }
    const move_table_page *page = page_of(stack, mover_seeds);
    const extra_turn *end = page->extra_turns + page->extra_turn_count;
    for (const extra_turn *next = page->extra_turns; next < end; next++) {
        const extra_turn turn = *next;
        uint8_t share = (uint8_t)(turn.circuits + 1 + after[turn.circuits][turn.to]);
        shares[turn.from] = share > shares[turn.from] ? share : shares[turn.from];
    }
}

void tile_begin_lines(const layer_stack *stack, int mover_seeds, row_span others) {
    const kalah_tables *tables = stack->tables;
    if (class_is_finished(tables, mover_seeds, others.seeds)) {
        memset(line_of(stack, mover_seeds, others.seeds, others.first),
               tables->rules.leftovers_finisher ? others.seeds : mover_seeds,
               (size_t)tables->row_count[mover_seeds] * (others.end - others.first));
        return;
    }
    for (uint32_t rank = others.first; !tables->rules.avalanche && rank < others.end; rank++) {
        play_extra_turns(stack, mover_seeds, others.seeds, rank);
    }
}

/* The ranks that the other's rows have once at least one seed is dropped into them. */
static const uint32_t *ranks_after_drop(const layer_stack *stack, tile_scratch *scratch,
                                        row_span others, int dropped) {
    const int pits = stack->tables->rules.pits;
    const uint32_t *ranks = NULL;
    for (int seeds = others.seeds; dropped > 0; dropped -= pits) {
        const int now = min_int(dropped, pits);
        seeds += now;
        const uint32_t *raised = page_of(stack, seeds)->raised[now - 1];
        for (uint32_t i = 0; ranks && i < others.end - others.first; i++) {
            scratch->ranks[i] = raised[ranks[i]];
        }
        ranks = ranks ? scratch->ranks : raised + others.first;
    }
    return ranks;
}

static void gather_captures(const layer_stack *stack, tile_scratch *scratch, row_play play,
                            row_span others) {
    const kalah_wide_rules *rules = &stack->tables->rules;
    const int seeds = others.seeds + play.dropped;
    const uint32_t own_rank = page_of(stack, play.seeds)->emptied[play.last][play.rank] >> 8;
    const uint8_t *after[KALAH_LAYERS]; /* by what the opposite pit held */
    after[0] = rules->capture_empty ? line_of(stack, seeds, play.seeds - 1, own_rank)
                                    : line_of(stack, seeds, play.seeds, play.rank);
    for (int held = 1; held <= seeds; held++) {
        after[held] = line_of(stack, seeds - held, play.seeds - 1, own_rank);
    }
    const uint32_t *emptied = page_of(stack, seeds)->emptied[rules->pits - 1 - play.last];
    const size_t count = others.end - others.first;
    const uint32_t *entries = emptied + others.first;
    if (play.dropped) {
        const uint32_t *ranks = ranks_after_drop(stack, scratch, others, play.dropped);
        for (size_t i = 0; i < count; i++) {
            scratch->ranks[i] = emptied[ranks[i]];
        }
        entries = scratch->ranks;
    }
#pragma GCC unroll 4
    for (size_t i = 0; i < count; i++) {
        scratch->gathered[i] = after[entries[i] & 0xff][entries[i] >> 8];
    }
}

/* The other's share after a move, for each of his rows. */
static const uint8_t *shares_after(const layer_stack *stack, tile_scratch *scratch, row_play play,
                                   row_span others) {
    if (play.kind == PLAY_CAPTURE) {
        gather_captures(stack, scratch, play, others);
        return scratch->gathered;
    }
    const uint8_t *line = line_of(stack, others.seeds + play.dropped, play.seeds, play.rank);
    if (!play.dropped) {
        return line + others.first;
    }
    const uint32_t *ranks = ranks_after_drop(stack, scratch, others, play.dropped);
    const size_t count = others.end - others.first;
#pragma GCC unroll 8
    for (size_t i = 0; i < count; i++) {
        scratch->gathered[i] = line[ranks[i]];
    }
    return scratch->gathered;
}

static void keep_least(uint8_t *restrict least, const uint8_t *restrict values, size_t count) {
    for (size_t i = 0; i < count; i++) {
        least[i] = values[i] < least[i] ? values[i] : least[i];
    }
}

static inline void keep_most(uint8_t *restrict most, const uint8_t *restrict values, size_t count) {
    for (size_t i = 0; i < count; i++) {
        most[i] = values[i] > most[i] ? values[i] : most[i];
    }
}

/* Interleaving the top half with the bottom four times over transposes a square. */
static inline void transpose(bytes16 square[LANES]) {
    for (int round = 0; round < 4; round++) {
        bytes16 mixed[LANES];
        for (int i = 0; i < LANES / 2; i++) {
            const bytes16 a = square[i];
            const bytes16 b = square[i + LANES / 2];
            mixed[2 * i] = (bytes16){a[0], b[0], a[1], b[1], a[2], b[2], a[3], b[3],
                                     a[4], b[4], a[5], b[5], a[6], b[6], a[7], b[7]};
            mixed[2 * i + 1] = (bytes16){a[8],  b[8],  a[9],  b[9],  a[10], b[10], a[11], b[11],
                                         a[12], b[12], a[13], b[13], a[14], b[14], a[15], b[15]};
        }
        memcpy(square, mixed, sizeof mixed);
    }
}

/* Moves up to 16 columns of the scratch into as many lines of the class. A last square that would
 * stick out overlaps the one before. */
static void file_columns(const layer_stack *stack, const tile_scratch *scratch, row_span movers,
                         row_span others, size_t column) {
    const uint8_t seeds = (uint8_t)(movers.seeds + others.seeds);
    const size_t width = movers.end - movers.first;
    const size_t left = others.end - others.first - column;
    const size_t stride = stack->tables->row_count[movers.seeds];
    uint8_t *lines =
        line_of(stack, movers.seeds, others.seeds, others.first + (uint32_t)column) + movers.first;
    for (size_t i = LANES; i < 2 * LANES && i < left; i++) {
        prefetch_run(lines + i * stride, width);
    }
    for (size_t start = 0; start < width; start += LANES) {
        const size_t at = start + LANES > width && width > LANES ? width - LANES : start;
        bytes16 square[LANES];
        for (size_t i = 0; i < LANES; i++) {
            memcpy(&square[i], &scratch->conceded[at + i][column], LANES);
            square[i] = seeds - square[i];
        }
        transpose(square);
        for (size_t i = 0; i < LANES && i < left; i++) {
            if (width >= LANES) {
                bytes16 shares;
                memcpy(&shares, lines + i * stride + at, LANES);
                shares ^= (shares ^ square[i]) & (bytes16)(square[i] > shares);
                memcpy(lines + i * stride + at, &shares, LANES);
            } else {
                keep_most(lines + i * stride, (const uint8_t *)&square[i], width);
            }
        }
    }
}

KERNEL void tile_solve_kernel(const layer_stack *stack, tile_scratch *scratch, row_span movers,
                              row_span others) {
    const size_t pits = (size_t)stack->tables->rules.pits;
    const size_t count = others.end - others.first;
    for (uint32_t rank = movers.first; rank < movers.end; rank++) {
        const row_play *plays = page_of(stack, movers.seeds)->plays + rank * pits;
        uint8_t *conceded = scratch->conceded[rank - movers.first];
        memset(conceded, movers.seeds + others.seeds, count);
        for (size_t pit = 0; pit < pits; pit++) {
            if (plays[pit].kind != PLAY_NONE) {
                keep_least(conceded, shares_after(stack, scratch, plays[pit], others), count);
            }
        }
    }
    for (size_t column = 0; column < count; column += LANES) {
        file_columns(stack, scratch, movers, others, column);
    }
}

DISPATCH_VOID(tile_solve,
              (const layer_stack *stack, tile_scratch *scratch, row_span movers, row_span others),
              (stack, scratch, movers, others))
