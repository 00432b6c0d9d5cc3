#include "games/kalah/tables/audit.h"

#include "base/bits.h"
#include "base/error.h"
#include "base/minmax.h"
#include "base/size_text.h"
#include "games/kalah/rules/position.h"

#include <stdio.h>
#include <stdlib.h>

static uint64_t positions_up_to(const kalah_tables *tables, int up_to) {
    uint64_t positions = 0;
    for (int seeds = 0; seeds <= up_to; seeds++) {
        positions += layer_of(tables, seeds)->size;
    }
    return positions;
}

static duru_status check_room(const char *job, int seeds, uint64_t bytes, uint64_t memory,
                              duru_error *error) {
    if (bytes > memory) {
        return FAIL(error, DURU_NO_MEMORY, "%s %d seeds needs %s of memory, and there is %s", job,
                    seeds, size_in_words(bytes).text, size_in_words(memory).text);
    }
    return DURU_OK;
}

/* --- Counting --- */

static duru_class count_class(const kalah_tables *tables, int mover, int other) {
    const int seeds = mover + other;
    const uint8_t *shares = layer_of(tables, seeds)->bytes + line_offset(tables, mover, other, 0);
    const uint64_t positions = (uint64_t)tables->row_count[mover] * tables->row_count[other];
    uint64_t wins = 0;
    uint64_t losses = 0;
    for (size_t i = 0; i < positions; i++) {
        wins += 2 * shares[i] > seeds;
        losses += 2 * shares[i] < seeds;
    }
    return (duru_class){.mover = mover,
                        .opponent = other,
                        .wins = wins,
                        .draws = positions - wins - losses,
                        .losses = losses};
}

duru_status kalah_census(kalah_tables *tables, uint64_t memory, thread_pool *pool,
                         duru_class **classes, size_t *count, duru_error *error) {
    const int reach = max_int(tables->reach, 0);
    *count = 0;
    *classes = calloc((size_t)reach * (size_t)reach / 2 + 1, sizeof **classes);
    if (!*classes) {
        return FAIL_NO_MEMORY(error);
    }
    pool->total = positions_up_to(tables, reach);
    duru_status status =
        check_room("counting", reach, layer_of(tables, reach)->size, memory, error);
    for (int seeds = 2; status == DURU_OK && seeds <= reach; seeds++) {
        table *layer = layer_of(tables, seeds);
        snprintf(pool->stage, sizeof pool->stage, "counting %d seeds", seeds);
        status = table_load(layer, pool, error);
        for (int mover = 1; status == DURU_OK && mover < seeds; mover++) {
            (*classes)[(*count)++] = count_class(tables, mover, seeds - mover);
        }
        table_unload(layer);
        pool_report(pool, pool->done += layer->size);
    }
    return status == DURU_OK ? tablebase_status(tables->base, error) : status;
}

/* --- Checking --- */

/* One class. A task is every row of the mover's against one of the other's. */
typedef struct {
    const kalah_tables *tables;
    int mover_seeds;
    bytes16 *others;
    atomic_bool wrong;
    kalah_wide_board wrong_board;
} class_check;

/* By the rules themselves, and not by the move table. */
static int share_by_moves(const kalah_tables *tables, const kalah_wide_board *board) {
    if (kalah_wide_over(&tables->rules, board)) {
        return kalah_wide_final_share(&tables->rules, board);
    }
    int best = -1;
    for (uint32_t moves = kalah_wide_moves(board); moves;) {
        const int share = layers_move_share(tables, board, pop_bit(&moves));
        best = max_int(share, best);
    }
    return best;
}

static void check_line(void *context, int worker, size_t task) {
    class_check *check = context;
    const int pits = check->tables->rules.pits;
    kalah_wide_board board = {0};
    bytes16 mover = row_first(pits, check->mover_seeds);
    (void)worker;
    kalah_wide_put_row(&board, KALAH_OTHER, check->others[task]);
    do {
        kalah_wide_put_row(&board, KALAH_MOVER, mover);
        if (layers_share(check->tables, &board) != share_by_moves(check->tables, &board) &&
            !atomic_exchange(&check->wrong, true)) {
            check->wrong_board = board;
        }
    } while (row_next(pits, &mover));
}

static duru_status check_class(const kalah_tables *tables, int mover, int other, thread_pool *pool,
                               duru_error *error) {
    const size_t lines = tables->row_count[other];
    class_check check = {tables, mover, .others = malloc(lines * sizeof(bytes16))};
    if (!check.others) {
        return FAIL_NO_MEMORY(error);
    }
    bytes16 row = row_first(tables->rules.pits, other);
    for (size_t line = 0; line < lines; line++, row_next(tables->rules.pits, &row)) {
        check.others[line] = row;
    }
    pool_run(pool, lines, (uint64_t)lines * tables->row_count[mover], check_line, &check);
    free(check.others);
    if (!check.wrong) {
        return pool_status(pool, error);
    }
    char position[DURU_POSITION_SIZE];
    kalah_write(tables->rules.pits, &(kalah_position){check.wrong_board, DURU_SOUTH}, position);
    return FAIL(error, DURU_DAMAGED, "%s: the value of %s does not follow from its successors'",
                table_file_name(layer_of(tables, mover + other)).text, position);
}

static duru_status check_values(kalah_tables *tables, uint64_t memory, thread_pool *pool,
                                duru_verification *found, duru_error *error) {
    pool->done = 0;
    pool->total = positions_up_to(tables, tables->reach);
    duru_status status = check_room("checking", tables->reach, pool->total, memory, error);
    for (int seeds = 0; status == DURU_OK && seeds <= tables->reach; seeds++) {
        snprintf(pool->stage, sizeof pool->stage, "checking the values of %d seeds", seeds);
        status = table_load(layer_of(tables, seeds), pool, error);
        for (int other = 0; status == DURU_OK && other <= seeds; other++) {
            status = check_class(tables, seeds - other, other, pool, error);
        }
        found->positions = pool->done;
    }
    return status;
}

duru_status kalah_verify(kalah_tables *tables, bool deep, uint64_t memory, thread_pool *pool,
                         duru_verification *found, duru_error *error) {
    *found = (duru_verification){0};
    for (int seeds = 0; seeds <= tables->most; seeds++) {
        if (table_state_of(layer_of(tables, seeds)) != TABLE_ABSENT) {
            found->classes++;
            found->most_counters = seeds;
        }
    }
    duru_status status = layers_check_files(tables, tables->most, pool, error);
    if (status == DURU_OK) {
        status = tablebase_status(tables->base, error);
    }
    if (status == DURU_OK && found->classes && tables->reach < found->most_counters) {
        return FAIL(error, DURU_NOT_FOUND, "%s is missing",
                    table_file_name(layer_of(tables, tables->reach + 1)).text);
    }
    return status == DURU_OK && deep ? check_values(tables, memory, pool, found, error) : status;
}
