/* The Kalah solver against published values and plain minimax. With --slow it solves the rows of
 * known/kalah-values.tsv that take seconds or minutes too. */
#include "duru/solve.h"
#include "games/kalah/solve/mtdf.h"
#include "kalah/minimax.h"
#include "support/tsv.h"

#include "base/value.h"
#include "games/kalah/rules/position.h"

#include <stdlib.h>
#include <string.h>

enum { QUICK_SEEDS = 40, SLOW_SEEDS = 60 };

static duru_solver *new_solver(void) {
    duru_solver *solver = NULL;
    assert_int_equal(duru_solver_new(&solver, NULL), DURU_OK);
    duru_solver_use_book(solver, false);
    duru_solver_set_threads(solver, 1);
    return solver;
}

static const duru_solution *solved(duru_solver *solver, const duru_game *game,
                                   duru_solve_scope scope) {
    const duru_solution *solution = NULL;
    assert_int_equal(duru_solve(solver, game, scope, &solution, NULL), DURU_OK);
    return solution;
}

static void check_known_values(const char *file, int most_seeds) {
    duru_solver *solver = new_solver();
    duru_solver_set_threads(solver, most_seeds == SLOW_SEEDS ? 0 : 1);
    for (tsv row = tsv_open(file); tsv_next(&row);) {
        duru_game *game = test_game(tsv_text(&row, "game"), tsv_text(&row, "position"), "");
        if (seeds_in_play(game_kalah_board(game)) <= most_seeds) {
            const duru_solved_line *result = solved(solver, game, DURU_SOLVE_POSITION)->result;
            assert_true(result->proved);
            assert_int_equal(result->margin, tsv_number(&row, "margin"));
        }
        duru_game_free(game);
    }
    duru_solver_free(solver);
}

static void gives_the_known_values(void **state) {
    const bool slow = *(bool *)*state;
    check_known_values("known/kalah-values.tsv", slow ? SLOW_SEEDS : QUICK_SEEDS);
    check_known_values("known/house-values.tsv", slow ? SLOW_SEEDS : QUICK_SEEDS);
}

/* Every move of a line keeps the margin. */
static void check_line(duru_game *game, const duru_solved_line *line) {
    const duru_side mover = duru_game_turn(game);
    assert_true(line->proved && line->length > 0);
    assert_int_equal(line->value, value_of_lead(line->margin));
    for (size_t i = 0; i < line->length; i++) {
        assert_int_equal(minimax_margin(game, line->moves[i]),
                         duru_game_turn(game) == mover ? line->margin : -line->margin);
        test_play(game, line->moves[i]);
    }
    for (size_t i = 0; i < line->length; i++) {
        duru_game_undo(game);
    }
}

static void check_solution(duru_game *game, void *solver) {
    const duru_solution *solution = solved(solver, game, DURU_SOLVE_ALL_MOVES);
    assert_null(solution->limit);
    assert_int_equal(solution->result->margin, minimax_margin(game, NULL));
    check_line(game, solution->result);
    assert_int_equal(solution->move_count, duru_game_move_count(game));
    for (size_t i = 0; i < solution->move_count; i++) {
        check_line(game, solution->moves[i]);
    }
}

/* One solver goes from setting to setting, so whatever it wrongly kept would show. */
static void agrees_with_minimax(void **state) {
    (void)state;
    duru_solver *solver = new_solver();
    for_small_boards(check_solution, solver);
    duru_solver_set_memory(solver, 1); /* no tables, then */
    for_small_boards(check_solution, solver);
    duru_solver_free(solver);
}

static void solves_boards_too_full_for_a_key(void **state) {
    (void)state;
    duru_solver *solver = new_solver();
    duru_game *game = test_game("kalah", "270,0/3,1 s", "");
    check_solution(game, solver);
    duru_game_free(game);
    duru_solver_free(solver);
}

static void goes_on_after_a_limit(void **state) {
    (void)state;
    duru_solver *solver = new_solver();
    duru_game *game = test_game("kalah:seeds=3", NULL, "");
    duru_solver_set_limits(solver, 0, 1000);
    const duru_solution *solution = solved(solver, game, DURU_SOLVE_POSITION);
    assert_false(solution->result->proved);
    assert_string_equal(solution->limit, "nodes");
    assert_in_range(solution->nodes, 1000, 5000);
    duru_solver_set_limits(solver, 0, 0);
    assert_int_equal(solved(solver, game, DURU_SOLVE_POSITION)->result->margin, 2);
    duru_game_free(game);
    duru_solver_free(solver);
}

static void a_transposition_table_grows_without_loss(void **state) {
    enum { ENTRIES = 2000 };
    (void)state;
    share_tt tt = {0};
    share_tt_key keys[ENTRIES];
    share_bounds before[ENTRIES];
    assert_true(share_tt_grow(&tt, TT_MIN_BITS, 1));
    for (uint32_t i = 0; i < ENTRIES; i++) {
        keys[i] = share_tt_key_of((numbered_row){i + 1, 1}, (numbered_row){7 * i, 1});
        share_tt_store(&tt, keys[i], (share_bounds){(int)i % 9 + 1, 20}, i);
    }
    for (int i = 0; i < ENTRIES; i++) {
        before[i] = share_tt_probe(&tt, keys[i], 30);
    }
    assert_int_equal(before[ENTRIES - 1].most, 20);
    assert_true(share_tt_grow(&tt, TT_MIN_BITS + 2, 1));
    for (int i = 0; i < ENTRIES; i++) {
        const share_bounds after = share_tt_probe(&tt, keys[i], 30);
        assert_memory_equal(&after, &before[i], sizeof after);
    }
    share_tt_free(&tt);
}

static int compare_keys(const void *a, const void *b) {
    const share_tt_key keys[] = {*(const share_tt_key *)a, *(const share_tt_key *)b};
    return (keys[0] > keys[1]) - (keys[0] < keys[1]);
}

/* The counts lie on both sides of 16, where a key changes its form. */
static void no_two_positions_share_a_key(void **state) {
    enum { PITS = 2, COUNTS = 19, BOARDS = COUNTS * COUNTS * COUNTS * COUNTS };
    (void)state;
    static share_tt_key keys[BOARDS];
    static row_numbering numbering;
    row_numbering_init(&numbering, PITS);
    for (int i = 0; i < BOARDS; i++) {
        kalah_wide_board board = {.store = {7, 200}};
        for (int place = 0, rest = i; place < 2 * PITS; place++, rest /= COUNTS) {
            board.pit[place / PITS][place % PITS] = (uint16_t)(rest % COUNTS);
        }
        keys[i] = kalah_wide_tt_key(&numbering, &board);
        board.store[KALAH_OTHER] = 0;
        const kalah_board narrow = kalah_narrow(&board);
        assert_int_equal(kalah_tt_key(&numbering, &narrow), keys[i]);
    }
    qsort(keys, BOARDS, sizeof *keys, compare_keys);
    for (int i = 1; i < BOARDS; i++) {
        assert_int_not_equal(keys[i - 1], keys[i]);
    }
}

int main(int argc, char **argv) {
    bool slow = argc > 1 && strcmp(argv[1], "--slow") == 0;
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_prestate(gives_the_known_values, &slow),
        cmocka_unit_test(agrees_with_minimax),
        cmocka_unit_test(solves_boards_too_full_for_a_key),
        cmocka_unit_test(goes_on_after_a_limit),
        cmocka_unit_test(a_transposition_table_grows_without_loss),
        cmocka_unit_test(no_two_positions_share_a_key),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
