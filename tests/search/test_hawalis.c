/* Alpha-beta at Hawalis: it finds what plain minimax does, and proves nothing that is false. */
#include "base/value.h"
#include "engine/search/alphabeta.h"
#include "player/openings.h"
#include "search/searching.h"

#include <stdio.h>

static duru_tables *tables_for(int columns, int counters) {
    char spec[DURU_SPEC_SIZE];
    snprintf(spec, sizeof spec, "hawalis:columns=%d", columns);
    duru_tables *tables = NULL;
    assert_int_equal(duru_tables_new(spec, &tables, NULL), DURU_OK);
    duru_tables_set_threads(tables, 1);
    assert_int_equal(duru_tables_extend(tables, counters, NULL, NULL), DURU_OK);
    return tables;
}

static duru_value true_value(const duru_tables *tables, duru_game *game, int move) {
    duru_value value = plain_hawalis_value(game, move, 1);
    if (value == DURU_UNKNOWN) {
        play_number(game, move);
        assert_int_equal(duru_tables_value(tables, game, &value, NULL), DURU_OK);
        duru_game_undo(game);
        value = value_opposite(value);
    }
    return value;
}

static void finds_what_minimax_does_on_every_width(void **state) {
    (void)state;
    random_stream random = random_from(1, 0);
    int forced = 0;
    for (int i = 0; i < 700; i++) {
        int columns = 2 + i % 7;
        duru_game *game = scattered_game(&random, "hawalis", 2 * columns, 4 + i % 9, 0);
        search_task task = task_for(game, DURU_GOAL_ANALYSIS);
        search_report report = search_to_depth(&task, 12);
        for (int k = 0; k < report.count; k++) {
            duru_value value = plain_hawalis_value(game, report.lines[k].moves[0], 6);
            if (value != DURU_UNKNOWN) {
                assert_int_equal(report.lines[k].proved, value);
                assert_float_equal(report.lines[k].score, value == DURU_WIN, 0);
                forced++;
            }
        }
        duru_game_free(game);
    }
    assert_true(forced > 100);
}

/* Returns how many moves were proved. The search may use tables of `known` counters. */
static int check_proofs(int columns, int counters, int known, uint64_t memory) {
    random_stream random = random_from((uint64_t)columns, memory);
    duru_tables *truth = tables_for(columns, counters);
    duru_tables *help = known ? tables_for(columns, known) : NULL;
    int proved = 0;
    for (int i = 0; i < 150; i++) {
        duru_game *game = scattered_game(&random, "hawalis", 2 * columns, counters, 0);
        search_task task = task_for(game, DURU_GOAL_ANALYSIS);
        task.memory = memory;
        task.tables = help;
        search_report report = search_to_depth(&task, 2 + i % 16);
        for (const search_line *line = report.lines; line < report.lines + report.count; line++) {
            if (line->proved) {
                assert_int_equal(line->proved, true_value(truth, game, line->moves[0]));
                proved++;
            } else {
                assert_true(line->score > 0 && line->score < 1);
            }
        }
        duru_game_free(game);
    }
    duru_tables_free(truth);
    duru_tables_free(help);
    return proved;
}

static void proves_only_what_is_true(void **state) {
    (void)state;
    assert_true(check_proofs(2, 12, 0, 1 << 16) > 50);
    assert_true(check_proofs(3, 12, 0, 1) > 50);
    assert_true(check_proofs(4, 10, 0, 1 << 16) > 50);
}

static void proves_more_with_tables(void **state) {
    (void)state;
    assert_true(check_proofs(5, 9, 7, 1 << 16) > check_proofs(5, 9, 0, 1 << 16));
}

/* Plays quiet moves until some position has stood twice and can stand again. */
static bool play_up_to_a_repetition(duru_game *game, random_stream *random) {
    for (size_t count = 0; (count = duru_game_move_count(game)) && duru_game_ply(game) < 200;) {
        for (size_t i = 0; i < count; i++) {
            int move = game_move_number(duru_game_move(game, i));
            if (plain_hawalis_value(game, move, 3) == DURU_DRAW) {
                return true;
            }
        }
        size_t pick = random_below(random, (uint32_t)count);
        play_number(game, game_move_number(duru_game_move(game, pick)));
    }
    return false;
}

/* Returns how many moves would win or lose, but for the history. */
static int check_history(duru_game *game, const search_report *untold, const search_report *told) {
    int changed = 0;
    for (const search_line *line = told->lines; line < told->lines + told->count; line++) {
        duru_value value = plain_hawalis_value(game, line->moves[0], 5);
        if (value != DURU_UNKNOWN) {
            assert_float_equal(line->score, search_proved_score(value), 0);
        }
        for (int i = 0; i < untold->count; i++) {
            const search_line *other = &untold->lines[i];
            changed += other->moves[0] == line->moves[0] && line->proved == DURU_DRAW &&
                       (other->proved == DURU_WIN || other->proved == DURU_LOSS);
        }
    }
    return changed;
}

/* One searcher does all, each game first without its history, to show that nothing is kept that the
 * history makes false. */
static void knows_the_history(void **state) {
    (void)state;
    const search_limits limits = {.depth = 14};
    random_stream random = random_from(2, 0);
    searcher *search = alphabeta_new();
    int changed = 0;
    for (int i = 0; i < 8000; i++) {
        duru_game *game = scattered_game(&random, "hawalis", 4 + i % 2 * 2, 4 + i % 7, 0);
        if (play_up_to_a_repetition(game, &random)) {
            duru_game *fresh = test_game("hawalis", duru_game_position(game), "");
            search_report reports[2];
            for (int told = 0; told < 2; told++) {
                search_task task = task_for(told ? game : fresh, DURU_GOAL_ANALYSIS);
                assert_int_equal(search->start(search, &task, NULL), DURU_OK);
                search->run(search, &limits, &reports[told]);
            }
            changed += check_history(game, &reports[0], &reports[1]);
            duru_game_free(fresh);
        }
        duru_game_free(game);
    }
    search->free(search);
    assert_true(changed > 0);
}

static void wins_what_it_has_proved_won(void **state) {
    (void)state;
    random_stream random = random_from(3, 0);
    int won = 0;
    for (int i = 0; i < 60; i++) {
        duru_game *game = scattered_game(&random, "hawalis", 8, 8, 0);
        duru_result promised = DURU_UNFINISHED;
        while (duru_game_result(game) == DURU_UNFINISHED) {
            search_task task = task_for(game, DURU_GOAL_MOVE);
            task.memory = 1 << 14;
            search_report report = search_to_depth(&task, 16);
            if (report.lines[0].proved == DURU_WIN && !promised) {
                promised = duru_game_turn(game) == DURU_SOUTH ? DURU_SOUTH_WON : DURU_NORTH_WON;
            }
            play_number(game, report.lines[0].moves[0]);
        }
        assert_true(!promised || duru_game_result(game) == promised);
        won += promised != DURU_UNFINISHED;
        duru_game_free(game);
    }
    assert_true(won > 30);
}

/* a takes North's last counter, but only after two laps. */
static void loses_count_after_its_laps(void **state) {
    (void)state;
    duru_game *game = test_game("hawalis", "2,0,1,0,0,0/0,0,0,0,1,0 s", "");
    search_task task = task_for(game, DURU_GOAL_MOVE);
    assert_int_equal(search_to_depth(&task, 1).lines[0].proved, DURU_WIN);
    task.flaws = (search_flaws){.laps = 2, .counts = true};
    search_line followed = search_to_depth(&task, 1).lines[0];
    task.flaws.laps = 1;
    search_line lost = search_to_depth(&task, 1).lines[0];
    assert_true(followed.score > 0.99 && lost.score < 0.99);
    assert_int_equal(followed.proved, DURU_UNKNOWN);
    duru_game_free(game);
}

/* The score of one move, searched one ply deep. */
static double score_following(const duru_game *game, int hole, int rounds) {
    search_task task = task_for(game, DURU_GOAL_ANALYSIS);
    task.moves = 1U << hole;
    task.flaws = (search_flaws){.rounds = rounds, .counts = true};
    return search_to_depth(&task, 1).lines[0].score;
}

/* The rounds of the last move, or 0 if it took nothing. */
static int rounds_of_capture(const duru_game *game) {
    int drops = 0;
    bool captured = false;
    for (size_t i = 0; i < duru_game_event_count(game); i++) {
        drops += duru_game_event(game, i)->type == DURU_EVENT_DROP;
        captured |= duru_game_event(game, i)->type == DURU_EVENT_CAPTURE;
    }
    return captured ? drops / duru_game_holes(game) : 0;
}

static void loses_count_after_its_rounds(void **state) {
    (void)state;
    int found = 0;
    for (uint64_t seed = 0; found < 3; seed++) {
        duru_game *game = test_game("hawalis", NULL, "");
        assert_int_equal(play_random_opening(game, 5 + (int)(seed % 4), seed, NULL), DURU_OK);
        const bool six = rounds_of_capture(game) == 6;
        const int hole = duru_game_event(game, 0)->hole;
        if (six && duru_game_undo(game)) {
            const double truth = score_following(game, hole, 0);
            assert_true(score_following(game, hole, 6) == truth);
            assert_true(score_following(game, hole, 5) != truth);
            found++;
        }
        duru_game_free(game);
    }
}

/* Too many for a hash key. */
static void copes_with_a_hole_of_sixteen(void **state) {
    (void)state;
    duru_game *game = test_game("hawalis", "16,0,2,0,0,0,2,0,0,0/0,16,0,0,2,0,0,0,0,1 s", "");
    search_task task = task_for(game, DURU_GOAL_ANALYSIS);
    search_report report = search_to_depth(&task, 8);
    assert_int_equal(report.count, 3);
    for (int i = 0; i < report.count; i++) {
        duru_value value = plain_hawalis_value(game, report.lines[i].moves[0], 4);
        assert_true(value == DURU_UNKNOWN || value == report.lines[i].proved);
    }
    duru_game_free(game);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(finds_what_minimax_does_on_every_width),
        cmocka_unit_test(proves_only_what_is_true),
        cmocka_unit_test(proves_more_with_tables),
        cmocka_unit_test(knows_the_history),
        cmocka_unit_test(wins_what_it_has_proved_won),
        cmocka_unit_test(loses_count_after_its_laps),
        cmocka_unit_test(loses_count_after_its_rounds),
        cmocka_unit_test(copes_with_a_hole_of_sixteen),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
