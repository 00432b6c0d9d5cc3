/* Hawalis at full strength wins what is won. */
#include "solve/hawalis_cases.h"

#include "games/hawalis/rules/position.h"
#include "games/hawalis/search/full_strength.h"
#include "games/hawalis/solve/book/book.h"
#include "support/test.h"

#include <string.h>

static bool slow;

static void play_number(duru_game *game, int move) {
    test_play(game, game_move_name(DURU_HAWALIS, duru_game_turn(game), move));
}

static int times_stood(const duru_game *game) {
    int times = 0;
    for (size_t back = 0; back <= game_quiet_plies(game); back += 2) {
        times += hawalis_same_board(game_hawalis_earlier(game, back), game_hawalis_board(game));
    }
    return times;
}

/* The best defence: a repetition if there is one, and else the longest loss. */
static void defend(duru_game *game, distance_finder *distances) {
    const hawalis_board board = game_hawalis_board(game);
    table_move moves[HAWALIS_MAX_HOLES];
    size_t count = 0;
    assert_int_equal(distance_of_moves(distances, &board, moves, &count, NULL), DURU_OK);
    assert_int_equal(moves[0].verdict.value, DURU_LOSS);
    int best = moves[0].move;
    for (size_t i = 0, most = 1; i < count; i++) {
        play_number(game, moves[i].move);
        const size_t times = (size_t)times_stood(game);
        best = times > most ? moves[i].move : best;
        most = times > most ? times : most;
        duru_game_undo(game);
    }
    play_number(game, best);
}

static void attack(duru_game *game, searcher *full_strength, duru_tables *tables, uint64_t memory) {
    const search_task task = {.game = game,
                              .moves = search_legal_moves(game),
                              .threads = 1,
                              .memory = memory,
                              .tables = tables};
    search_report report;
    assert_int_equal(full_strength->start(full_strength, &task, NULL), DURU_OK);
    assert_int_equal(full_strength->run(full_strength, &(search_limits){0}, &report),
                     DURU_STOP_DONE);
    assert_true(report.lines[0].proved == DURU_WIN || duru_game_move_count(game) == 1);
    play_number(game, report.lines[0].moves[0]);
}

/* A forgetful player begins afresh at each move, and so has no plan to keep to. */
static void assert_won(duru_game *game, duru_tables *tables, uint64_t memory, bool forgetful) {
    distance_finder *distances = distance_finder_new(hawalis_tables_of(tables), 0);
    searcher *full_strength = hawalis_full_strength_new();
    while (duru_game_result(game) == DURU_UNFINISHED) {
        if (duru_game_turn(game) == DURU_NORTH) {
            defend(game, distances);
            continue;
        }
        attack(game, full_strength, tables, memory);
        if (forgetful) {
            full_strength->free(full_strength);
            full_strength = hawalis_full_strength_new();
        }
    }
    assert_int_equal(duru_game_result(game), DURU_SOUTH_WON);
    full_strength->free(full_strength);
    distance_finder_free(distances);
    duru_game_free(game);
}

static void the_longest_wins_are_won(void **state) {
    (void)state;
    static const char longest[] = "0,0,0,0,0,0,0,0,0,0,2,0,0,0/0,0,0,0,0,0,1,0,0,1,0,2,2,0 s";
    duru_tables *tables = case_tables(7, 8);
    assert_won(test_game("hawalis", longest, ""), tables, 0, false);
    duru_tables_free(tables);
}

/* There is too little memory here for most distances. */
static void wins_are_won_without_distances(void **state) {
    (void)state;
    enum { MEMORY = 256 << 10 };
    duru_tables *tables = case_tables(7, 7);
    distance_finder *cramped = distance_finder_new(hawalis_tables_of(tables), MEMORY / 8);
    random_stream random = random_from(5, 0);
    for (int games = 0; games < (slow ? 400 : 12);) {
        const hawalis_board board = case_board_worth(tables, 3, 4, DURU_WIN, &random);
        table_verdict verdict;
        assert_int_equal(distance_of(cramped, &board, &verdict, NULL), DURU_OK);
        if (verdict.distance == DISTANCE_UNKNOWN) {
            assert_won(case_game(7, &board), tables, MEMORY, games++ % 2);
        }
    }
    distance_finder_free(cramped);
    duru_tables_free(tables);
}

static bool quickest_win_draws(duru_game *game, distance_finder *distances) {
    const hawalis_board board = game_hawalis_board(game);
    table_move best;
    assert_int_equal(distance_best_move(distances, &board, &best, NULL), DURU_OK);
    play_number(game, best.move);
    const bool draws = duru_game_result(game) == DURU_DRAWN;
    duru_game_undo(game);
    return draws;
}

/* Each game has gone round twice, but for the last move, which is the quickest win by the tables.
 */
static void a_third_repetition_is_avoided(void **state) {
    (void)state;
    static const char *const circles[][2] = {
        {"1,0,1,0,1,0/1,1,2,0,1,0 n", "C a B c C b B e C d B f C a B c C b B e C d B"},
        {"0,0,1,0,1,1/1,2,0,1,0,1 n", "B c A f B e A d B a A b B c A f B e A d B a A"},
    };
    duru_tables *tables = case_tables(3, 8);
    distance_finder *distances = distance_finder_new(hawalis_tables_of(tables), 0);
    for (size_t i = 0; i < 2 * COUNT_OF(circles); i++) {
        duru_game *game = test_game("hawalis", circles[i / 2][0], circles[i / 2][1]);
        assert_true(quickest_win_draws(game, distances));
        assert_won(game, tables, 4 << 20, i % 2);
    }
    distance_finder_free(distances);
    duru_tables_free(tables);
}

/* Here the only other move that wins by the tables lets North go round again. */
static void a_win_that_repetition_has_spoilt_is_not_claimed(void **state) {
    (void)state;
    duru_game *game = test_game("hawalis", "0,0,1,0,1,1/1,1,2,0,1,0 n",
                                "C f B c C a B e C d B b C f B c C a B e C d B");
    duru_engine *engine = NULL;
    assert_int_equal(duru_engine_new(&engine, NULL), DURU_OK);
    assert_int_equal(duru_engine_start(engine, game, DURU_GOAL_ANALYSIS, NULL), DURU_OK);
    assert_int_equal(duru_engine_run(engine, 0, 1000000, 0), DURU_STOP_DONE);
    assert_int_equal(duru_engine_line(engine, 0)->value, DURU_DRAW);
    duru_engine_free(engine);
    duru_game_free(game);
}

static void choose_and_play(duru_engine *engine, duru_game *game, uint64_t nodes) {
    assert_int_equal(duru_engine_start(engine, game, DURU_GOAL_MOVE, NULL), DURU_OK);
    duru_engine_run(engine, 0, nodes, 0);
    test_play(game, duru_engine_best(engine));
}

/* Each move must be proved within the book's nodes, and one round of the search beside it. */
static void the_book_wins_as_south(void **state) {
    (void)state;
    duru_engine *south = NULL;
    duru_engine *north = NULL;
    assert_int_equal(duru_engine_new(&south, NULL), DURU_OK);
    assert_int_equal(duru_engine_new(&north, NULL), DURU_OK);
    duru_engine_set_threads(south, 1);
    for (size_t games = 0; games < (slow ? 200 : 3); games++) {
        duru_game *game = test_game("hawalis", NULL, "");
        duru_engine_set_seed(north, games);
        assert_int_equal(duru_engine_set_level(north, duru_level_name(6 - games % 7), NULL),
                         DURU_OK);
        while (duru_game_result(game) == DURU_UNFINISHED) {
            const bool south_moves = duru_game_turn(game) == DURU_SOUTH;
            const bool forced = duru_game_move_count(game) == 1;
            choose_and_play(south_moves ? south : north, game,
                            south_moves ? BOOK_LEAF_NODES + 20000 : 20000);
            assert_true(!south_moves || forced || duru_engine_line(south, 0)->value == DURU_WIN);
        }
        assert_int_equal(duru_game_result(game), DURU_SOUTH_WON);
        duru_game_free(game);
    }
    duru_engine_free(south);
    duru_engine_free(north);
}

int main(int argc, char **argv) {
    slow = argc > 1 && strcmp(argv[1], "--slow") == 0;
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_longest_wins_are_won),
        cmocka_unit_test(wins_are_won_without_distances),
        cmocka_unit_test(a_third_repetition_is_avoided),
        cmocka_unit_test(a_win_that_repetition_has_spoilt_is_not_claimed),
        cmocka_unit_test(the_book_wins_as_south),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
