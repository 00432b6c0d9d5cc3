#include "games/hawalis/tables/matrix/countdown.h"

#include "base/bits.h"
#include "base/error.h"
#include "games/hawalis/tables/game_value.h"
#include "platform/memory.h"

#include <stdlib.h>
#include <string.h>

/* A node that a capture reduces, and what it leaves. */
typedef struct {
    uint32_t node, rank;
    int left;
} prey;

typedef struct {
    prey *by_ending[ENDINGS];
    size_t count[ENDINGS];
} prey_lists;

/* Frees with free(lists->by_ending[0]). */
static bool list_prey(prey_lists *lists, const side_orbit *victim) {
    const side_graph *graph = &victim->graph;
    *lists = (prey_lists){.by_ending[0] = calloc(graph->count, HAWALIS_MAX_COLUMNS * sizeof(prey))};
    if (!lists->by_ending[0]) {
        return false;
    }
    for (size_t ending = 1; ending < HAWALIS_MAX_COLUMNS; ending++) {
        lists->by_ending[ending] = lists->by_ending[0] + ending * graph->count;
    }
    for (uint32_t node = 0; node < graph->count; node++) {
        for (uint32_t endings = graph->exposed[node]; endings;) {
            int ending = pop_bit(&endings);
            hawalis_side left = side_after_capture(victim->rules, victim->sides[node], ending);
            lists->by_ending[ending][lists->count[ending]++] =
                (prey){node, side_rank(victim->index, left), hawalis_counters(left)};
        }
    }
    return true;
}

/* Adds to `row` what `step` is worth against each node that it captures from. */
static duru_status value_step(const hawalis_tables *tables, const side_orbit *mover, side_step step,
                              const prey_lists *lists, cell *row, duru_error *error) {
    const uint32_t rank = mover->ranks[step_target(step)];
    for (size_t i = 0; i < lists->count[step_ending(step)]; i++) {
        const prey taken = lists->by_ending[step_ending(step)][i];
        hawalis_place place =
            hawalis_place_of(tables, taken.left, taken.rank, mover->counters, rank);
        duru_value reply = taken.left ? hawalis_tables_read(tables, place) : DURU_LOSS;
        if (reply == DURU_UNKNOWN) {
            return hawalis_class_failure(tables, taken.left, mover->counters, error);
        }
        row[taken.node / CELL_BITS] |= (cell){reply == DURU_LOSS, reply != DURU_WIN}
                                       << taken.node % CELL_BITS;
    }
    return DURU_OK;
}

/* Fills a matrix of zeros, with a row for each of the mover's nodes, with his best captures. */
static duru_status value_best_captures(const hawalis_tables *tables, const side_orbit *mover,
                                       const side_orbit *victim, cell *matrix, duru_error *error) {
    const side_graph *graph = &mover->graph;
    const size_t width = cells_for(victim->graph.count);
    prey_lists lists;
    if (!list_prey(&lists, victim)) {
        return FAIL_NO_MEMORY(error);
    }
    duru_status status = DURU_OK;
    for (size_t node = 0; node < graph->count; node++, matrix += width) {
        for (size_t i = graph->first[node]; status == DURU_OK && i < graph->first[node + 1]; i++) {
            status = value_step(tables, mover, graph->steps[i], &lists, matrix, error);
        }
        if (node >= mover->expanded) {
            row_of_draws(matrix, victim->graph.count);
        }
    }
    free(lists.by_ending[0]);
    return status;
}

static duru_status value_both_captures(countdown *count, const hawalis_tables *tables,
                                       duru_error *error) {
    const side_orbit *rows = count->orbits[ROWS_MOVE];
    const side_orbit *bits = count->orbits[BITS_MOVE];
    size_t bytes = bits->graph.count * cells_for(rows->graph.count) * sizeof(cell);
    cell *turned = large_alloc(bytes);
    if (!turned) {
        return FAIL_NO_MEMORY(error);
    }
    duru_status status = value_best_captures(tables, rows, bits, count->captures[ROWS_MOVE], error);
    if (status == DURU_OK) {
        status = value_best_captures(tables, bits, rows, turned, error);
    }
    thread_pool alone = pool_new(1, NULL);
    matrix_transpose(count->captures[BITS_MOVE], turned, bits->graph.count, rows->graph.count,
                     &alone);
    large_free(turned, bytes);
    return status;
}

static cell *new_matrix(const countdown *count) {
    return large_alloc(count->cells * sizeof(cell));
}

duru_status countdown_init(countdown *count, const hawalis_tables *tables, const side_orbit *rows,
                           const side_orbit *bits, duru_error *error) {
    const size_t width = cells_for(bits->graph.count);
    *count = (countdown){.orbits = {rows, bits}, .cells = rows->graph.count * width};
    count->next = new_matrix(count);
    bool fits = count->next && quiet_moves_init(&count->quiet, &bits->graph, 0, 1);
    for (int mover = ROWS_MOVE; fits && mover <= BITS_MOVE; mover++) {
        count->captures[mover] = new_matrix(count);
        count->values[mover] = new_matrix(count);
        fits = count->captures[mover] && count->values[mover];
        for (size_t row = 0; fits && row < rows->graph.count; row++) {
            row_of_draws(count->values[mover] + row * width, bits->graph.count);
        }
    }
    if (!fits) {
        return FAIL_NO_MEMORY(error);
    }
    return value_both_captures(count, tables, error);
}

void countdown_free(countdown *count) {
    const size_t bytes = count->cells * sizeof(cell);
    for (int mover = ROWS_MOVE; mover <= BITS_MOVE; mover++) {
        large_free(count->captures[mover], bytes);
        large_free(count->values[mover], bytes);
    }
    for (int plane = 0; plane < COUNTDOWN_PLANES; plane++) {
        large_free(count->planes[plane], bytes);
    }
    large_free(count->next, bytes);
    quiet_moves_free(&count->quiet);
    *count = (countdown){0};
}

uint64_t countdown_bytes(uint64_t rows, uint64_t bits) {
    enum { MATRICES = 5 + 8 }; /* with the planes for 255 plies */
    return MATRICES * rows * cells_for(bits) * sizeof(cell) +
           quiet_moves_bytes(cells_for(bits), 0, 1);
}

static uint64_t drawn(cell values) {
    return values[CELL_HOLDS] & ~values[CELL_WINS];
}

/* Notes what a run of cells, about to become `after`, gains at this ply. */
static void note_changes(countdown *count, int mover, size_t first, const cell *after,
                         size_t cells) {
    const cell *before = count->values[mover] + first;
    cell *plane = count->planes[lowest_bit((uint64_t)count->plies)] + first;
    cell changed = {0, 0};
    for (size_t at = 0; at < cells; at++) {
        plane[at][mover] ^= drawn(before[at]);
        changed |= before[at] ^ after[at];
    }
    count->finished = count->finished && !(changed[CELL_WINS] | changed[CELL_HOLDS]);
    for (size_t at = 0; changed[CELL_WINS] && count->longest_win[mover] < count->plies; at++) {
        uint64_t won = (before[at] ^ after[at])[CELL_WINS];
        if (won) {
            size_t width = count->quiet.width;
            count->longest_win[mover] = count->plies;
            count->longest_at[mover] = (countdown_spot){
                (first + at) / width, (first + at) % width * CELL_BITS + (size_t)lowest_bit(won)};
        }
    }
}

/* Into `next`, since the other side's moves have yet to see the old values. */
static void move_rows(countdown *count) {
    const side_graph *graph = &count->orbits[ROWS_MOVE]->graph;
    const size_t width = count->quiet.width;
    memcpy(count->next, count->captures[ROWS_MOVE], count->cells * sizeof(cell));
    for (size_t row = 0; row < graph->count; row++) {
        cell *best = count->next + row * width;
        for (size_t i = graph->first[row]; i < graph->first[row + 1]; i++) {
            side_step step = graph->steps[i];
            choose_big_move(&count->quiet, best, best, step,
                            count->values[BITS_MOVE] + step_target(step) * width);
        }
    }
    note_changes(count, ROWS_MOVE, 0, count->next, count->cells);
}

static void move_bits(countdown *count, size_t strip) {
    const side_graph *graph = &count->orbits[ROWS_MOVE]->graph;
    const thread_scratch *scratch = count->quiet.scratches;
    const size_t width = count->quiet.width;
    const size_t first = strip * STRIP_LANES;
    row_batch batch;
    batch.count = task_end(strip, graph->count, STRIP_LANES) - first;
    for (size_t lane = 0; lane < batch.count; lane++) {
        batch.big_to_move[lane] = count->values[ROWS_MOVE] + (first + lane) * width;
        batch.small_to_move[lane] = scratch->rows + lane * width;
        batch.exposed[lane] = graph->exposed[first + lane];
    }
    choose_small_moves(&count->quiet, scratch, &batch);
    const size_t cells = batch.count * width;
    row_merge(scratch->rows, count->captures[BITS_MOVE] + first * width, cells);
    note_changes(count, BITS_MOVE, first * width, scratch->rows, cells);
    memcpy(count->values[BITS_MOVE] + first * width, scratch->rows, cells * sizeof(cell));
}

bool countdown_advance(countdown *count) {
    int plane = lowest_bit((uint64_t)count->plies + 1);
    if (plane < COUNTDOWN_PLANES && !count->planes[plane]) {
        count->planes[plane] = new_matrix(count);
    }
    if (plane >= COUNTDOWN_PLANES || !count->planes[plane]) {
        return false;
    }
    count->plies++;
    count->finished = true;
    move_rows(count);
    size_t strips = tasks_for(count->orbits[ROWS_MOVE]->graph.count, STRIP_LANES);
    for (size_t strip = 0; strip < strips; strip++) {
        move_bits(count, strip);
    }
    cell *old = count->values[ROWS_MOVE];
    count->values[ROWS_MOVE] = count->next;
    count->next = old;
    return true;
}

int countdown_distance(const countdown *count, int mover, countdown_spot spot) {
    const size_t at = spot.row * count->quiet.width + spot.bit / CELL_BITS;
    const size_t bit = spot.bit % CELL_BITS;
    if (drawn(count->values[mover][at]) >> bit & 1) {
        return 0;
    }
    int distance = 0;
    for (int plane = COUNTDOWN_PLANES - 1; plane >= 0; plane--) {
        int gray = count->planes[plane] && (count->planes[plane][at][mover] >> bit & 1);
        distance = 2 * distance + (gray ^ (distance & 1));
    }
    return distance;
}
