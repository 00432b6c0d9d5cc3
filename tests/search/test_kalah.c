/* Alpha-beta at Kalah, against plain minimax. */
#include "search/searching.h"

static const char *const specs[] = {"kalah", "kalah:capture=empty", "kalah:end=mover",
                                    "kalah:capture=empty,end=mover"};

static duru_value value_of_lead(int lead) {
    duru_value value = lead > 0 ? DURU_WIN : DURU_LOSS;
    return lead ? value : DURU_DRAW;
}

static void check_line(const search_line *line, const int *leads) {
    assert_float_equal(line->score, leads[line->moves[0]], 0);
    assert_int_equal(line->proved, value_of_lead(leads[line->moves[0]]));
}

/* Searched to the end every move is proved; stopped early, whatever is called proved is so. */
static void check_game(duru_game *game, uint64_t memory) {
    int leads[GAME_MAX_HOLES] = {0};
    for (size_t i = 0; i < duru_game_move_count(game); i++) {
        int move = duru_game_move(game, i)->hole;
        leads[move] = plain_kalah_lead(game, move);
    }
    search_task task = task_for(game, DURU_GOAL_ANALYSIS);
    task.memory = memory;
    search_report all = search_to_depth(&task, 0);
    assert_int_equal(all.count, duru_game_move_count(game));
    for (int i = 0; i < all.count; i++) {
        check_line(&all.lines[i], leads);
        assert_true(i == 0 || all.lines[i].score <= all.lines[i - 1].score);
    }
    for (int depth = 1; depth < all.depth; depth += 2) {
        search_report early = search_to_depth(&task, depth);
        for (int i = 0; i < early.count; i++) {
            if (early.lines[i].proved) {
                check_line(&early.lines[i], leads);
            }
        }
    }
    task.goal = DURU_GOAL_MOVE;
    search_report chosen = search_to_depth(&task, 0);
    assert_float_equal(leads[chosen.lines[0].moves[0]], all.lines[0].score, 0);
}

static void check_boards(int pits, int seeds, int stored, int games) {
    random_stream random = random_from((uint64_t)pits, (uint64_t)stored);
    for (int i = 0; i < games; i++) {
        duru_game *game = scattered_game(&random, specs[i % 4], pits, seeds, stored);
        check_game(game, i / 4 % 2 ? 1 : 1 << 16);
        duru_game_free(game);
    }
}

static void agrees_with_minimax_on_a_vector(void **state) {
    (void)state;
    check_boards(1, 9, 0, 16);
    check_boards(2, 14, 0, 80);
    check_boards(3, 11, 3, 80);
    check_boards(4, 8, 0, 80);
    check_boards(7, 5, 10, 40);
}

static void agrees_with_minimax_on_wide_boards(void **state) {
    (void)state;
    check_boards(3, 10, 130, 40);
    check_boards(8, 4, 0, 24);
    check_boards(12, 3, 100, 24);
}

/* Irving, Donkers and Uiterwijk's values. */
static void proves_published_starts(void **state) {
    (void)state;
    static const struct {
        const char *spec;
        int lead;
    } starts[] = {{"kalah:pits=4,seeds=3,capture=empty", 8},
                  {"kalah:seeds=1,capture=empty", 2},
                  {"kalah:seeds=2,capture=empty", 10}};
    for (size_t i = 0; i < COUNT_OF(starts); i++) {
        duru_game *game = test_game(starts[i].spec, NULL, "");
        search_task task = task_for(game, DURU_GOAL_MOVE);
        task.memory = 16 << 20;
        search_report report = search_to_depth(&task, 0);
        assert_int_equal(report.lines[0].proved, DURU_WIN);
        assert_float_equal(report.lines[0].score, starts[i].lead, 0);
        duru_game_free(game);
    }
}

static void keeps_to_the_moves_it_is_given(void **state) {
    (void)state;
    duru_game *game = test_game("kalah", NULL, "");
    search_task task = task_for(game, DURU_GOAL_ANALYSIS);
    task.moves = 1 << 0 | 1 << 4;
    search_report report = search_to_depth(&task, 4);
    assert_int_equal(report.count, 2);
    assert_int_equal(1 << report.lines[0].moves[0] | 1 << report.lines[1].moves[0], task.moves);
    duru_game_free(game);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(agrees_with_minimax_on_a_vector),
        cmocka_unit_test(agrees_with_minimax_on_wide_boards),
        cmocka_unit_test(proves_published_starts),
        cmocka_unit_test(keeps_to_the_moves_it_is_given),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
