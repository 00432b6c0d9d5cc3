#include "tables/plain_tables.h"

#include "support/test.h"

#include <stdlib.h>
#include <string.h>

/* Where a move leads. Without a `reply` the game is over. */
typedef struct {
    const plain_entry *reply;
    bool captures, endless;
} plain_step;

typedef struct {
    plain_entry *entry;
    plain_step steps[REFERENCE_HAWALIS_HOLES];
    int count;
} open_position;

static int counters_in(const reference_hawalis *position) {
    return reference_hawalis_counters(position, 0) + reference_hawalis_counters(position, 1);
}

/* Counts up like an odometer whose last wheel is North's last hole, so positions come in order. */
static bool next_position(reference_hawalis *position, int up_to) {
    const int holes = 2 * position->columns;
    for (int wheel = 2 * holes - 1; wheel >= 0; wheel--) {
        int side = wheel / holes;
        position->holes[side][wheel % holes]++;
        if (counters_in(position) <= up_to &&
            reference_hawalis_counters(position, side) <= 2 * holes) {
            return true;
        }
        position->holes[side][wheel % holes] = 0;
    }
    return false;
}

static void list_positions(plain_tables *tables, reference_hawalis empty, int up_to) {
    size_t room = 0;
    for (reference_hawalis position = empty; next_position(&position, up_to);) {
        if (tables->count == room) {
            room = 2 * room + 1;
            plain_entry *larger = realloc(tables->entries, room * sizeof *larger);
            if (!larger) {
                abort();
            }
            tables->entries = larger;
        }
        if (reference_hawalis_counters(&position, 0) && reference_hawalis_counters(&position, 1)) {
            tables->entries[tables->count++] = (plain_entry){position, DURU_DRAW, 0};
        }
    }
}

/* Counts are below 256, so their bytes compare as they do. */
static int compare_entries(const void *one, const void *other) {
    const plain_entry *a = one;
    const plain_entry *b = other;
    return memcmp(a->position.holes, b->position.holes, sizeof a->position.holes);
}

static plain_step take_step(const plain_tables *tables, const plain_entry *entry, int move) {
    reference_hawalis after = entry->position;
    reference_hawalis_outcome outcome = reference_hawalis_play(&after, move);
    plain_step step = {.captures = outcome.captured > 0, .endless = outcome.endless};
    if (!outcome.endless && reference_hawalis_counters(&after, 1)) {
        plain_entry turned = {0};
        memcpy(turned.position.holes[0], after.holes[1], sizeof after.holes[1]);
        memcpy(turned.position.holes[1], after.holes[0], sizeof after.holes[0]);
        step.reply =
            bsearch(&turned, tables->entries, tables->count, sizeof turned, compare_entries);
        assert_non_null(step.reply);
    }
    return step;
}

static duru_value step_value(plain_step step, int *distance) {
    *distance = 1;
    if (!step.reply) {
        return step.endless ? DURU_LOSS : DURU_WIN;
    }
    if (step.reply->value == DURU_DRAW) {
        *distance = 0;
        return DURU_DRAW;
    }
    *distance += step.captures ? 0 : step.reply->distance;
    return step.reply->value == DURU_WIN ? DURU_LOSS : DURU_WIN;
}

duru_value plain_move_value(const plain_tables *tables, const plain_entry *entry, int move,
                            int *distance) {
    return step_value(take_step(tables, entry, move), distance);
}

/* True if the position is won or lost in `ply` plies. */
static bool settle(const open_position *open, int ply) {
    int wins = 0;
    int losses = 0;
    for (int i = 0; i < open->count; i++) {
        int distance = 0;
        duru_value value = step_value(open->steps[i], &distance);
        wins += value == DURU_WIN && distance <= ply;
        losses += value == DURU_LOSS && distance <= ply;
    }
    if (!wins && losses < open->count) {
        return false;
    }
    open->entry->value = wins ? DURU_WIN : DURU_LOSS;
    open->entry->distance = ply;
    return true;
}

static open_position open_up(plain_tables *tables, plain_entry *entry) {
    int moves[REFERENCE_HAWALIS_HOLES];
    open_position open = {entry, .count = reference_hawalis_moves(&entry->position, moves)};
    for (int i = 0; i < open.count; i++) {
        open.steps[i] = take_step(tables, entry, moves[i]);
        tables->passes += moves[i] == REFERENCE_PASS;
        tables->endless_moves += open.steps[i].endless;
    }
    return open;
}

static void solve_level(plain_tables *tables, int counters, open_position *open) {
    size_t count = 0;
    for (size_t i = 0; i < tables->count; i++) {
        if (counters_in(&tables->entries[i].position) == counters) {
            open[count++] = open_up(tables, &tables->entries[i]);
        }
    }
    size_t before = count + 1;
    for (int ply = 1; count < before; ply++) {
        before = count;
        for (size_t i = count; i-- > 0;) {
            if (settle(&open[i], ply)) {
                open[i] = open[--count];
            }
        }
    }
    tables->draws += count;
}

plain_tables plain_tables_build(reference_hawalis empty, int up_to) {
    plain_tables tables = {0};
    list_positions(&tables, empty, up_to);
    open_position *open = calloc(tables.count + 1, sizeof *open);
    if (!open) {
        abort();
    }
    for (int counters = 2; counters <= up_to; counters++) {
        solve_level(&tables, counters, open);
    }
    free(open);
    return tables;
}
