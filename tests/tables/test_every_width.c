/* The tables against plain ones, on each width of board. --slow goes to more counters. */
#include "games/hawalis/tables/distance.h"
#include "support/test.h"
#include "tables/fixtures.h"
#include "tables/plain_tables.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { WIDTHS = HAWALIS_MAX_COLUMNS + 1 };

typedef struct {
    int up_to[WIDTHS]; /* by columns */
    size_t distances;  /* how many positions of each width have theirs checked */
} test_size;

static hawalis_board board_of(const plain_entry *entry) {
    hawalis_board board = {0};
    for (int hole = 0; hole < HAWALIS_MAX_HOLES; hole++) {
        board.mover.hole[hole] = (uint8_t)entry->position.holes[0][hole];
        board.other.hole[hole] = (uint8_t)entry->position.holes[1][hole];
    }
    return board;
}

static void check_verdict(table_verdict verdict, duru_value value, int distance) {
    assert_int_equal(verdict.value, value);
    assert_int_equal(verdict.distance, distance);
}

static void check_distances(distance_finder *finder, const plain_tables *plain,
                            const plain_entry *entry) {
    const hawalis_board board = board_of(entry);
    table_move best;
    assert_int_equal(distance_best_move(finder, &board, &best, NULL), DURU_OK);
    check_verdict(best.verdict, entry->value, entry->distance);

    int legal[REFERENCE_HAWALIS_HOLES];
    table_move moves[HAWALIS_MAX_HOLES];
    size_t count = 0;
    assert_int_equal(distance_of_moves(finder, &board, moves, &count, NULL), DURU_OK);
    assert_int_equal(count, reference_hawalis_moves(&entry->position, legal));
    check_verdict(moves[0].verdict, entry->value, entry->distance);
    for (size_t i = 0; i < count; i++) {
        int distance = 0;
        duru_value value = plain_move_value(plain, entry, moves[i].move, &distance);
        check_verdict(moves[i].verdict, value, distance);
    }
}

static void check_width(const plain_tables *plain, int columns, bool whole_column,
                        const test_size *size) {
    char spec[64];
    snprintf(spec, sizeof spec, "hawalis:columns=%d%s", columns,
             whole_column ? ",capture=column" : "");
    duru_tables *tables = tables_in_memory(spec, size->up_to[columns], 1);
    assert_int_equal(duru_tables_reach(tables), size->up_to[columns]);
    distance_finder *finder = distance_finder_new(hawalis_tables_of(tables), 0);
    for (size_t i = 0; i < plain->count; i++) {
        const hawalis_board board = board_of(&plain->entries[i]);
        assert_int_equal(hawalis_tables_value(hawalis_tables_of(tables), &board),
                         plain->entries[i].value);
        if (i % (plain->count / size->distances) == 0) {
            check_distances(finder, plain, &plain->entries[i]);
        }
    }
    distance_finder_free(finder);
    const duru_verification *found = NULL;
    assert_int_equal(duru_tables_verify(tables, true, NULL, &found, NULL), DURU_OK);
    assert_int_equal(found->positions, plain->count);
    duru_tables_free(tables);
}

static void values_and_distances_are_the_plain_ones(void **state) {
    const test_size *size = *state;
    plain_tables met = {0};
    for (int i = 2 * HAWALIS_MIN_COLUMNS; i / 2 <= HAWALIS_MAX_COLUMNS; i++) {
        const int columns = i / 2;
        const reference_hawalis empty = {.columns = columns, .capture_column = i % 2};
        plain_tables plain = plain_tables_build(empty, size->up_to[columns]);
        check_width(&plain, columns, empty.capture_column, size);
        met.draws += plain.draws;
        met.passes += plain.passes;
        met.endless_moves += plain.endless_moves;
        free(plain.entries);
    }
    assert_int_not_equal(met.draws, 0);
    assert_int_not_equal(met.passes, 0);
    assert_int_not_equal(met.endless_moves, 0);
}

int main(int argc, char **argv) {
    test_size quick = {{[2] = 16, 7, 6, 5, 4, 4, 4}, 100};
    test_size slow = {{[2] = 16, 13, 9, 7, 6, 6, 5}, 3000};
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_prestate(values_and_distances_are_the_plain_ones,
                                  argc > 1 && strcmp(argv[1], "--slow") == 0 ? &slow : &quick),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
