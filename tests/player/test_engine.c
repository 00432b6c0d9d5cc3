/* What duru/engine.h promises, in every game. */
#include "duru/engine.h"
#include "engine/search/alphabeta.h"
#include "player/levels.h"
#include "player/openings.h"
#include "search/searching.h"

static const char *const specs[] = {"hawalis", "kalah", "kalah:pits=9,seeds=5", "kalawacki"};

static duru_game *opened_game(const char *spec, uint64_t seed) {
    duru_game *game = test_game(spec, NULL, "");
    assert_int_equal(play_random_opening(game, 2, seed, NULL), DURU_OK);
    return game;
}

static duru_engine *started(const duru_game *game, duru_goal goal, const char *level,
                            uint64_t seed) {
    duru_engine *engine = NULL;
    assert_int_equal(duru_engine_new(&engine, NULL), DURU_OK);
    assert_int_equal(duru_engine_set_level(engine, level, NULL), DURU_OK);
    duru_engine_set_threads(engine, 1);
    duru_engine_set_seed(engine, seed);
    assert_int_equal(duru_engine_start(engine, game, goal, NULL), DURU_OK);
    return engine;
}

static void assert_same_findings(const duru_engine *a, const duru_engine *b) {
    assert_int_equal(duru_engine_nodes(a), duru_engine_nodes(b));
    assert_int_equal(duru_engine_depth(a), duru_engine_depth(b));
    assert_int_equal(duru_engine_line_count(a), duru_engine_line_count(b));
    for (size_t i = 0; i < duru_engine_line_count(a); i++) {
        assert_string_equal(duru_engine_line(a, i)->move, duru_engine_line(b, i)->move);
        assert_true(duru_engine_line(a, i)->score == duru_engine_line(b, i)->score);
    }
}

static void a_level_in_slices_plays_as_in_one_run(void **state) {
    (void)state;
    for (size_t i = 0; i < COUNT_OF(specs); i++) {
        duru_game *game = opened_game(specs[i], i);
        for (size_t level = 0; level < 7; level++) {
            duru_engine *whole = started(game, DURU_GOAL_MOVE, duru_level_name(level), 5);
            duru_engine *sliced = started(game, DURU_GOAL_MOVE, duru_level_name(level), 5);
            assert_int_equal(duru_engine_run(whole, 0, 0, 0), DURU_STOP_DONE);
            while (duru_engine_run(sliced, 0, 97, 0) == DURU_STOP_LIMIT) {
            }
            assert_same_findings(whole, sliced);
            duru_engine_free(whole);
            duru_engine_free(sliced);
        }
        duru_game_free(game);
    }
}

/* Deep enough for the transposition table to grow on the way. */
static void a_search_in_slices_equals_one_run(void **state) {
    (void)state;
    duru_game *game = opened_game("kalah", 1);
    const search_task task = task_for(game, DURU_GOAL_ANALYSIS);
    const search_report whole = search_to_depth(&task, 12);
    const search_limits slice = {.nodes = 333, .depth = 12};
    search_report sliced = {0};
    searcher *search = alphabeta_new();
    assert_int_equal(search->start(search, &task, NULL), DURU_OK);
    while (sliced.depth < 12) {
        assert_int_equal(search->run(search, &slice, &sliced), DURU_STOP_LIMIT);
    }
    assert_int_equal(sliced.nodes, whole.nodes);
    for (int i = 0; i < whole.count; i++) {
        assert_int_equal(sliced.lines[i].moves[0], whole.lines[i].moves[0]);
        assert_true(sliced.lines[i].score == whole.lines[i].score);
    }
    search->free(search);
    duru_game_free(game);
}

/* No proof is to be had here in a short time, so nearly every node should go to the search,
 * also when it is run a depth at a time, as under UGI. */
static void in_an_open_game_of_hawalis_the_search_comes_first(void **state) {
    (void)state;
    enum { NODES = 100000 };
    duru_game *game = test_game("hawalis", NULL, "c J m M");
    duru_engine *engine = started(game, DURU_GOAL_MOVE, "max", 0);
    while (duru_engine_nodes(engine) < NODES) {
        assert_int_equal(duru_engine_run(engine, 0, 0, duru_engine_depth(engine) + 1),
                         DURU_STOP_LIMIT);
    }
    search_task task = task_for(game, DURU_GOAL_MOVE);
    task.contest = true;
    const uint64_t alone = search_to_depth(&task, duru_engine_depth(engine)).nodes;
    assert_in_range(duru_engine_nodes(engine), alone, alone + alone / 8);
    duru_engine_free(engine);
    duru_game_free(game);
}

static uint64_t nodes_to_prove_every_move(duru_engine *engine, const duru_game *game) {
    assert_int_equal(duru_engine_start(engine, game, DURU_GOAL_ANALYSIS, NULL), DURU_OK);
    assert_int_equal(duru_engine_run(engine, 0, 0, 0), DURU_STOP_DONE);
    return duru_engine_nodes(engine);
}

static void an_analysis_of_hawalis_keeps_its_proofs_from_step_to_step(void **state) {
    (void)state;
    duru_game *game = test_game("hawalis:columns=5", NULL, "h C g J");
    duru_engine *engine = started(game, DURU_GOAL_ANALYSIS, "max", 0);
    const uint64_t first = nodes_to_prove_every_move(engine, game);
    test_play(game, duru_engine_best(engine));
    assert_true(nodes_to_prove_every_move(engine, game) < first / 10);
    duru_game_undo(game);
    assert_true(nodes_to_prove_every_move(engine, game) < first / 10);
    duru_engine_free(engine);
    duru_game_free(game);
}

/* A weak level would only estimate, and asked for a move it would not think about a forced one. */
static void a_value_is_proved_at_any_level_and_without_a_choice(void **state) {
    (void)state;
    static const struct {
        const char *spec, *position;
        duru_value value;
    } cases[] = {
        {"hawalis:columns=3", NULL, DURU_WIN},
        {"hawalis", "1,0,0,0,0,0,0,0,0,0,0,0,0,0/0,0,0,1,0,0,0,0,0,0,0,0,0,0 s", DURU_WIN},
        {"hawalis", "1,0,0,0,0,0,0,0,0,0,0,0,0,0/0,0,1,0,0,0,0,0,0,0,0,0,0,0 s", DURU_LOSS},
        {"kalah:pits=4,seeds=3", NULL, DURU_WIN},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        duru_game *game = test_game(cases[i].spec, cases[i].position, "");
        duru_engine *engine = started(game, DURU_GOAL_VALUE, "1", 0);
        assert_int_equal(duru_engine_run(engine, 0, 0, 0), DURU_STOP_DONE);
        assert_int_equal(duru_engine_line_count(engine), 1);
        assert_int_equal(duru_engine_line(engine, 0)->value, cases[i].value);
        duru_engine_free(engine);
        duru_game_free(game);
    }
}

static void check_line(duru_game *game, const duru_line *line) {
    const duru_move *move = NULL;
    assert_int_equal(duru_game_find_move(game, line->move, &move, NULL, NULL), DURU_OK);
    assert_int_equal(line->faces != NULL, move->needs_die);
    assert_string_equal(line->move, line->moves[0]);
    for (size_t ply = 0; ply < line->length; ply++) {
        assert_int_equal(duru_game_play_seeded(game, line->moves[ply], 0, NULL), DURU_OK);
    }
    for (size_t ply = 0; ply < line->length; ply++) {
        duru_game_undo(game);
    }
    double sum = 0;
    for (int face = 0; face < DURU_DIE_FACES; face++) {
        sum += line->faces ? line->faces[face] : line->score;
    }
    assert_float_equal(sum / DURU_DIE_FACES, line->score, 1e-3);
}

static void the_shortest_analysis_values_every_move(void **state) {
    (void)state;
    for (size_t i = 0; i < 2 * COUNT_OF(specs); i++) {
        duru_game *game = opened_game(specs[i / 2], i);
        duru_engine *engine = started(game, DURU_GOAL_ANALYSIS, "1", 0);
        duru_engine_run(engine, 0, i % 2 ? 1 : 20000, 0);
        size_t count = duru_engine_line_count(engine);
        assert_int_equal(count, duru_game_move_count(game));
        assert_string_equal(duru_engine_best(engine), duru_engine_line(engine, 0)->move);
        assert_null(duru_engine_line(engine, count));
        for (size_t k = 0; k < count; k++) {
            const duru_line *line = duru_engine_line(engine, k);
            check_line(game, line);
            assert_true(k == 0 || line->score <= duru_engine_line(engine, k - 1)->score);
        }
        duru_engine_free(engine);
        duru_game_free(game);
    }
}

static void a_stop_ends_one_run_and_leaves_a_move(void **state) {
    (void)state;
    for (size_t i = 0; i < COUNT_OF(specs); i++) {
        duru_game *game = opened_game(specs[i], 3);
        duru_engine *engine = started(game, DURU_GOAL_MOVE, "8", 0);
        duru_engine_stop(engine);
        assert_int_equal(duru_engine_run(engine, 0, 0, 0), DURU_STOP_REQUEST);
        assert_non_null(duru_engine_best(engine));
        assert_int_equal(duru_engine_run(engine, 0, 0, 3), DURU_STOP_LIMIT);
        assert_int_equal(duru_engine_depth(engine), 3);
        assert_int_equal(duru_engine_run(engine, 1e-6, 0, 0), DURU_STOP_LIMIT);
        duru_engine_free(engine);
        duru_game_free(game);
    }
}

static void a_finished_game_has_no_move(void **state) {
    (void)state;
    duru_game *game = test_game("kalah", "0,0,5/1,0,2 s", "");
    duru_engine *engine = started(game, DURU_GOAL_ANALYSIS, "max", 0);
    assert_int_equal(duru_engine_run(engine, 0, 0, 0), DURU_STOP_DONE);
    assert_null(duru_engine_best(engine));
    assert_int_equal(duru_engine_line_count(engine), 0);
    duru_engine_free(engine);
    duru_game_free(game);
}

/* Whatever it thought about before, and whatever its threads and memory. */
static void a_level_plays_by_the_seed_alone(void **state) {
    (void)state;
    for (size_t i = 0; i < COUNT_OF(specs); i++) {
        duru_game *game = test_game(specs[i], NULL, "");
        duru_engine *used = started(game, DURU_GOAL_MOVE, "5", 9);
        duru_engine_set_threads(used, 3);
        duru_engine_set_memory(used, 1);
        while (duru_game_result(game) == DURU_UNFINISHED && duru_game_ply(game) < 30) {
            duru_engine *fresh = started(game, DURU_GOAL_MOVE, "5", 9);
            assert_int_equal(duru_engine_start(used, game, DURU_GOAL_MOVE, NULL), DURU_OK);
            duru_engine_run(used, 0, 0, 0);
            duru_engine_run(fresh, 0, 0, 0);
            assert_same_findings(used, fresh);
            assert_int_equal(duru_game_play_seeded(game, duru_engine_best(used), 1, NULL), DURU_OK);
            duru_engine_free(fresh);
        }
        duru_engine_free(used);
        duru_game_free(game);
    }
}

static void seeds_vary_a_level(void **state) {
    (void)state;
    for (size_t i = 0; i < COUNT_OF(specs); i++) {
        duru_game *game = test_game(specs[i], NULL, "");
        bool played[128] = {false};
        int different = 0;
        for (uint64_t seed = 0; seed < 20; seed++) {
            duru_engine *engine = started(game, DURU_GOAL_MOVE, "1", seed);
            duru_engine_run(engine, 0, 0, 0);
            unsigned char name = (unsigned char)duru_engine_best(engine)[0];
            different += !played[name];
            played[name] = true;
            duru_engine_free(engine);
        }
        assert_true(different >= 3);
        duru_game_free(game);
    }
}

/* An undone move stays in the game, to be redone, with the face that the die will show. */
static void the_next_throw_is_not_seen(void **state) {
    (void)state;
    duru_game *innocent = test_game("kalawacki", NULL, "");
    duru_engine *blind = started(innocent, DURU_GOAL_ANALYSIS, "max", 0);
    duru_engine_run(blind, 0, 0, 2);
    for (char move[] = "3:1"; move[2] <= '6'; move[2]++) {
        duru_game *game = test_game("kalawacki", NULL, move);
        duru_game_undo(game);
        duru_engine *engine = started(game, DURU_GOAL_ANALYSIS, "max", (uint64_t)move[2]);
        duru_engine_run(engine, 0, 0, 2);
        assert_same_findings(blind, engine);
        duru_engine_free(engine);
        duru_game_free(game);
    }
    duru_engine_free(blind);
    duru_game_free(innocent);
}

static void no_level_plays_an_endless_move_by_choice(void **state) {
    (void)state;
    int tempted = 0;
    for (uint64_t seed = 0; seed < 1500; seed++) {
        duru_game *game = test_game("hawalis", NULL, "");
        assert_int_equal(play_random_opening(game, 4 + (int)seed % 16, seed, NULL), DURU_OK);
        size_t endless = 0;
        for (size_t i = 0; i < duru_game_move_count(game); i++) {
            endless += duru_game_move(game, i)->endless;
        }
        for (uint64_t k = 0; k < 8 && endless && endless < duru_game_move_count(game); k++) {
            duru_engine *engine = started(game, DURU_GOAL_MOVE, "1", k);
            duru_engine_run(engine, 0, 0, 0);
            const duru_move *move = NULL;
            duru_game_find_move(game, duru_engine_best(engine), &move, NULL, NULL);
            assert_false(move->endless);
            duru_engine_free(engine);
            tempted++;
        }
        duru_game_free(game);
    }
    assert_true(tempted > 0);
}

static void levels_have_names(void **state) {
    (void)state;
    duru_engine *engine = NULL;
    duru_error error;
    assert_int_equal(duru_engine_new(&engine, NULL), DURU_OK);
    assert_string_equal(duru_engine_level(engine), duru_level_name(8));
    assert_null(duru_level_name(9));
    assert_int_equal(duru_engine_set_level(engine, "Champion", NULL), DURU_OK);
    assert_int_equal(duru_engine_set_level(engine, "9", &error), DURU_BAD_INPUT);
    assert_contains(error.message, "unknown level '9'");
    assert_string_equal(duru_engine_level(engine), "6");
    duru_engine_free(engine);
}

static void the_champion_follows_six_rounds_and_weaker_levels_fewer(void **state) {
    (void)state;
    int champion = 0;
    assert_int_equal(level_find("champion", &champion, NULL), DURU_OK);
    assert_int_equal(level_limits_of(DURU_HAWALIS, champion).rounds, 6);
    for (int level = 0; level < champion; level++) {
        const level_limits limits = level_limits_of(DURU_HAWALIS, level);
        assert_true((limits.laps || limits.rounds) && limits.rounds < 6);
    }
}

static void a_folder_with_no_name_is_refused(void **state) {
    (void)state;
    duru_game *game = test_game("kalah", NULL, NULL);
    duru_engine *engine = NULL;
    duru_error error;
    assert_int_equal(duru_engine_new(&engine, NULL), DURU_OK);
    assert_int_equal(duru_engine_set_tables_folder(engine, "", NULL), DURU_OK);
    assert_int_equal(duru_engine_start(engine, game, DURU_GOAL_ANALYSIS, &error), DURU_BAD_INPUT);
    assert_contains(error.message, "folder is empty");
    duru_engine_free(engine);
    duru_game_free(game);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_level_in_slices_plays_as_in_one_run),
        cmocka_unit_test(a_search_in_slices_equals_one_run),
        cmocka_unit_test(in_an_open_game_of_hawalis_the_search_comes_first),
        cmocka_unit_test(an_analysis_of_hawalis_keeps_its_proofs_from_step_to_step),
        cmocka_unit_test(a_value_is_proved_at_any_level_and_without_a_choice),
        cmocka_unit_test(the_shortest_analysis_values_every_move),
        cmocka_unit_test(a_stop_ends_one_run_and_leaves_a_move),
        cmocka_unit_test(a_finished_game_has_no_move),
        cmocka_unit_test(a_level_plays_by_the_seed_alone),
        cmocka_unit_test(seeds_vary_a_level),
        cmocka_unit_test(the_next_throw_is_not_seen),
        cmocka_unit_test(no_level_plays_an_endless_move_by_choice),
        cmocka_unit_test(a_folder_with_no_name_is_refused),
        cmocka_unit_test(levels_have_names),
        cmocka_unit_test(the_champion_follows_six_rounds_and_weaker_levels_fewer),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
