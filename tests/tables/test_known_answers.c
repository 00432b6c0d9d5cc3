/* The tables of the full board against known answers. --slow takes every row. */
#include "base/value.h"
#include "duru/solve.h"
#include "duru/tables.h"
#include "support/test.h"
#include "support/tsv.h"
#include "tables/fixtures.h"

#include <stdlib.h>
#include <string.h>

typedef struct {
    int up_to;
    int longest_up_to; /* for whole classes, which is far more work than for one position */
    duru_tables *tables;
} test_run;

static const char long_win[] = "0,0,0,0,0,0,0,0,0,0,2,0,0,0/0,0,0,0,0,0,1,0,0,1,0,2,2,0 s";

static const duru_verdict *probe_game(duru_probe *probe, const duru_game *game) {
    const duru_verdict *verdict = NULL;
    assert_int_equal(duru_probe_run(probe, game, &verdict, NULL), DURU_OK);
    return verdict;
}

static void check_position(const test_run *run, const char *position, const char *value,
                           int64_t distance) {
    duru_game *game = test_game("hawalis", position, "");
    duru_probe *probe = NULL;
    assert_int_equal(duru_probe_new(run->tables, &probe, NULL), DURU_OK);
    const duru_verdict *verdict = probe_game(probe, game);
    assert_string_equal(value_name(verdict->value), value);
    assert_int_equal(verdict->distance, distance);
    duru_probe_free(probe);
    duru_game_free(game);
}

static void check_class(const test_run *run, const duru_class *figures, const tsv *row) {
    assert_int_equal(figures->mover, tsv_number(row, "mover"));
    assert_int_equal(figures->opponent, tsv_number(row, "opponent"));
    assert_int_equal(figures->wins, tsv_number(row, "wins"));
    assert_int_equal(figures->draws, tsv_number(row, "draws"));
    assert_int_equal(figures->losses, tsv_number(row, "losses"));
    if (strcmp(tsv_text(row, "longest_win"), "-") == 0) {
        return;
    }
    const int64_t longest = tsv_number(row, "longest_win");
    check_position(run, tsv_text(row, "example"), "win", longest);
    if (figures->mover + figures->opponent <= run->longest_up_to) {
        assert_int_equal(figures->longest_win, longest);
        check_position(run, figures->longest_position, "win", longest);
    }
}

static void classes_have_the_known_counts(void **state) {
    const test_run *run = *state;
    assert_int_equal(duru_tables_count(run->tables, run->longest_up_to, NULL, NULL), DURU_OK);
    size_t index = 0;
    for (tsv row = tsv_open("known/hawalis-classes.tsv"); tsv_next(&row);) {
        const duru_class *figures = duru_tables_class(run->tables, index);
        if (figures) {
            check_class(run, figures, &row);
            index++;
        }
    }
    assert_int_equal(index, run->up_to * (run->up_to - 1) / 2);
}

static int counters_of(const duru_game *game) {
    int counters = 0;
    for (int hole = 0; hole < duru_game_holes(game); hole++) {
        counters +=
            duru_game_count(game, DURU_SOUTH, hole) + duru_game_count(game, DURU_NORTH, hole);
    }
    return counters;
}

static void endgames_have_the_known_distances(void **state) {
    const test_run *run = *state;
    int checked = 0;
    for (tsv row = tsv_open("known/hawalis-endgames.tsv"); tsv_next(&row);) {
        duru_game *game = test_game("hawalis", tsv_text(&row, "position"), "");
        if (counters_of(game) <= run->up_to) {
            check_position(run, tsv_text(&row, "position"), tsv_text(&row, "value"),
                           strtol(tsv_text(&row, "distance"), NULL, 10)); /* "-" for a draw */
            checked++;
        }
        duru_game_free(game);
    }
    assert_true(checked > 50);
}

static void endgames_under_house_rules_have_the_known_values(void **state) {
    (void)state;
    duru_solver *solver = NULL;
    assert_int_equal(duru_solver_new(&solver, NULL), DURU_OK);
    duru_solver_set_threads(solver, 1);
    for (tsv row = tsv_open("known/house-endgames.tsv"); tsv_next(&row);) {
        duru_game *game = test_game(tsv_text(&row, "game"), tsv_text(&row, "position"), "");
        const duru_solution *solution = NULL;
        assert_int_equal(duru_solve(solver, game, DURU_SOLVE_POSITION, &solution, NULL), DURU_OK);
        assert_true(solution->result->proved);
        assert_string_equal(value_name(solution->result->value), tsv_text(&row, "value"));
        duru_game_free(game);
    }
    duru_solver_free(solver);
}

/* From the longest win of up to 8 counters, through every capture to the end. */
static void best_play_counts_down_to_a_win(void **state) {
    const test_run *run = *state;
    duru_game *game = test_game("hawalis", long_win, "");
    duru_probe *probe = NULL;
    assert_int_equal(duru_probe_new(run->tables, &probe, NULL), DURU_OK);
    for (int left = 0; duru_game_result(game) == DURU_UNFINISHED;) {
        const duru_verdict *verdict = probe_game(probe, game);
        const int counters = counters_of(game);
        assert_true(left == 0 || verdict->distance == left);
        left = verdict->distance - 1;
        test_play(game, verdict->move);
        assert_int_equal(counters_of(game) < counters, left == 0);
    }
    assert_int_equal(duru_game_result(game), DURU_SOUTH_WON);
    duru_probe_free(probe);
    duru_game_free(game);
}

static void a_distance_that_needs_too_much_memory_is_unknown(void **state) {
    const test_run *run = *state;
    duru_tables_set_memory(run->tables, 1000);
    check_position(run, long_win, "win", 0);
    duru_tables_set_memory(run->tables, 0);
}

int main(int argc, char **argv) {
    const bool slow = argc > 1 && strcmp(argv[1], "--slow") == 0;
    test_run run = {.up_to = slow ? 10 : 8, .longest_up_to = slow ? 9 : 6};
    run.tables = tables_in_memory("hawalis", run.up_to, 1);
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_prestate(classes_have_the_known_counts, &run),
        cmocka_unit_test_prestate(endgames_have_the_known_distances, &run),
        cmocka_unit_test(endgames_under_house_rules_have_the_known_values),
        cmocka_unit_test_prestate(best_play_counts_down_to_a_win, &run),
        cmocka_unit_test_prestate(a_distance_that_needs_too_much_memory_is_unknown, &run),
    };
    int failures = cmocka_run_group_tests(tests, NULL, NULL);
    duru_tables_free(run.tables);
    return failures;
}
