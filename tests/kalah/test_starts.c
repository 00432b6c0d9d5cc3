/* Fair starts: the search against plain minimax, and the list that is built in. With --slow it
 * proves each of those again. */
#include "duru/starts.h"
#include "kalah/minimax.h"
#include "support/test.h"

#include "base/minmax.h"

#include <stdio.h>
#include <string.h>

enum { MOST_MOVED = 3, MOST_FOUND = 64 };

typedef struct {
    int count;
    char positions[MOST_FOUND][DURU_POSITION_SIZE];
} start_list;

static bool holds(const start_list *list, const char *position) {
    for (int i = 0; i < list->count; i++) {
        if (strcmp(list->positions[i], position) == 0) {
            return true;
        }
    }
    return false;
}

static bool add_start(void *context, const char *position) {
    start_list *list = context;
    assert_false(holds(list, position));
    assert_true(list->count < MOST_FOUND);
    snprintf(list->positions[list->count++], DURU_POSITION_SIZE, "%s", position);
    return true;
}

/* Whether it is the usual start with few enough seeds moved. */
static bool is_candidate(const duru_game *game, int seeds) {
    int surplus = 0;
    int moved = 0;
    for (duru_side side = DURU_SOUTH; side <= DURU_NORTH; side++) {
        for (int pit = 0; pit < duru_game_holes(game); pit++) {
            surplus += duru_game_count(game, side, pit) - seeds;
            moved += max_int(duru_game_count(game, side, pit) - seeds, 0);
        }
    }
    return surplus == 0 && moved <= MOST_MOVED && duru_game_turn(game) == DURU_SOUTH &&
           duru_game_result(game) == DURU_UNFINISHED;
}

static void check_all_starts(duru_solver *solver, const char *spec) {
    enum { SEEDS = 3, ALL = 4 * SEEDS, COUNTS = ALL + 1 };
    static start_list found;
    found.count = 0;
    duru_game *usual = test_game(spec, NULL, "");
    duru_starts_report report;
    const duru_starts_plan plan = {1, add_start, &found};
    assert_int_equal(duru_find_starts(solver, usual, &plan, &report, NULL), DURU_OK);
    uint64_t candidates = 0;
    int draws = 0;
    for (int i = 0; i < COUNTS * COUNTS * COUNTS; i++) {
        const int a = i % COUNTS;
        const int b = i / COUNTS % COUNTS;
        const int c = i / COUNTS / COUNTS;
        char position[DURU_POSITION_SIZE];
        snprintf(position, sizeof position, "%d,%d,0/%d,%d,0 s", a, b, c,
                 max_int(ALL - a - b - c, 0));
        duru_game *game = test_game(spec, position, "");
        const bool fair = is_candidate(game, SEEDS) && minimax_margin(game, NULL) == 0;
        assert_int_equal(holds(&found, position), fair);
        candidates += is_candidate(game, SEEDS);
        draws += fair;
        duru_game_free(game);
    }
    assert_null(report.limit);
    assert_int_equal(report.tried, candidates);
    assert_int_equal(report.found, draws);
    assert_true(draws > 0);
    duru_game_free(usual);
}

static void finds_every_draw_and_nothing_else(void **state) {
    (void)state;
    duru_solver *solver = NULL;
    assert_int_equal(duru_solver_new(&solver, NULL), DURU_OK);
    check_all_starts(solver, "kalah:pits=2,seeds=3");
    check_all_starts(solver, "kalah:pits=2,seeds=3,end=mover,leftovers=finisher");
    check_all_starts(solver, "kalah:pits=2,seeds=3,sowing=avalanche");
    duru_solver_free(solver);
}

static void check_draw(duru_solver *solver, const duru_game *game) {
    const duru_solution *solution = NULL;
    assert_int_equal(duru_solve(solver, game, DURU_SOLVE_POSITION, &solution, NULL), DURU_OK);
    assert_int_equal(solution->result->value, DURU_DRAW);
}

static void the_default_game_has_its_list(void **state) {
    static start_list shipped;
    duru_solver *solver = NULL;
    assert_int_equal(duru_solver_new(&solver, NULL), DURU_OK);
    duru_game *usual = test_game("kalah", NULL, "");
    char position[DURU_POSITION_SIZE];
    for (size_t i = 0; duru_fair_start(usual, i, position); i++) {
        duru_game *game = test_game("kalah", position, "");
        assert_true(is_candidate(game, 4));
        add_start(&shipped, position);
        if (*(bool *)*state) {
            check_draw(solver, game);
        }
        duru_game_free(game);
    }
    assert_true(shipped.count >= 30);
    assert_int_equal(duru_fair_start_count(usual), shipped.count);
    duru_game_free(usual);
    duru_solver_free(solver);
}

static void other_rules_have_none(void **state) {
    (void)state;
    static const char *const specs[] = {"kalah:seeds=5", "kalah:leftovers=finisher", "hawalis"};
    for (size_t i = 0; i < sizeof specs / sizeof *specs; i++) {
        duru_game *game = test_game(specs[i], NULL, "");
        char position[DURU_POSITION_SIZE];
        assert_int_equal(duru_fair_start_count(game), 0);
        assert_null(duru_fair_start(game, 0, position));
        duru_game_free(game);
    }
}

int main(int argc, char **argv) {
    bool slow = argc > 1 && strcmp(argv[1], "--slow") == 0;
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(finds_every_draw_and_nothing_else),
        cmocka_unit_test_prestate(the_default_game_has_its_list, &slow),
        cmocka_unit_test(other_rules_have_none),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
