/* Boards that are moved by events alone, and the diagrams of them. */
#include "support/test.h"

#include "base/random.h"
#include "core/descriptor.h"
#include "core/diagram/steps.h"
#include "duru/diagram.h"

#include <stdio.h>
#include <string.h>

static int count_in(const char *text, const char *part) {
    int count = 0;
    for (; (text = strstr(text, part)); text++) {
        count++;
    }
    return count;
}

static void expect_board_of(const duru_game *game, const board_view *sown) {
    board_view actual;
    board_from_game(&actual, game);
    for (int side = 0; side < 2; side++) {
        for (int i = 0; i < actual.holes; i++) {
            assert_int_equal(sown->sides[side][i].count, actual.sides[side][i].count);
            assert_string_equal(sown->sides[side][i].cards, actual.sides[side][i].cards);
            assert_int_equal(sown->sides[side][i].vaporised, actual.sides[side][i].vaporised);
        }
        if (kind_has_stores(actual.kind)) {
            assert_int_equal(sown->stores[side].count, actual.stores[side].count);
        }
    }
    assert_int_equal(sown->turn, actual.turn);
    assert_int_equal(sown->finished, actual.finished);
}

static void expect_steps(duru_game *game) {
    move_step step;
    assert_int_equal(step_first(&step, game, NULL), DURU_OK);
    duru_game_undo(game);
    expect_board_of(game, &step.board);
    duru_game_redo(game);
    while (step_next(&step)) {
        assert_int_equal(step.board.in_hand, 0);
        assert_in_range(step.caption[0], 'A', 'Z');
    }
    assert_int_equal(step.laps, step_count_laps(game));
    expect_board_of(game, &step.board);
}

static void play_out(const char *spec, random_stream *random) {
    duru_game *game = test_game(spec, NULL, "");
    while (duru_game_move_count(game) > 0) {
        const duru_move move =
            *duru_game_move(game, random_below(random, (uint32_t)duru_game_move_count(game)));
        assert_int_equal(duru_game_play_seeded(game, move.text, random_below(random, 99), NULL),
                         DURU_OK);
        expect_steps(game);
    }
    char *svg = NULL;
    assert_int_equal(duru_diagram_svg(game, DURU_DIAGRAM_STEPS, NULL, &svg, NULL), DURU_OK);
    assert_int_equal(count_in(svg, ">Lap "), step_count_laps(game));
    duru_diagram_free(svg);
    duru_game_free(game);
}

static void steps_lead_from_one_board_to_the_next(void **state) {
    (void)state;
    static const char *const specs[] = {"hawalis:columns=8", "kalah:pits=12,seeds=12", "kalawacki"};
    random_stream random = random_from(3, 0);
    for (size_t round = 0; round < 150; round++) {
        play_out(specs[round % COUNT_OF(specs)], &random);
    }
}

static void every_choice_of_every_setting_is_drawn(void **state) {
    (void)state;
    random_stream random = random_from(4, 0);
    for (duru_kind kind = 0; duru_kind_info(kind); kind++) {
        const duru_setting *setting = NULL;
        for (size_t i = 0; (setting = duru_kind_setting(kind, i)); i++) {
            for (size_t k = 0; setting->choices && setting->choices[k]; k++) {
                char spec[DURU_LONG_SPEC_SIZE];
                snprintf(spec, sizeof spec, "%s:%s=%s", duru_kind_name(kind), setting->name,
                         setting->choices[k]);
                play_out(spec, &random);
            }
        }
    }
}

static void a_title_stays_text(void **state) {
    (void)state;
    duru_game *game = test_game("kalah", NULL, "");
    char *svg = NULL;
    assert_int_equal(duru_diagram_svg(game, 0, "<b>&\x01\xff\xef\xbf\xbf د", &svg, NULL), DURU_OK);
    assert_int_equal(count_in(svg, ">&lt;b&gt;&amp;??? د<"), 2);
    duru_diagram_free(svg);
    duru_game_free(game);
}

static void what_cannot_be_drawn_is_refused(void **state) {
    (void)state;
    duru_game *game = test_game("kalah", NULL, "");
    char title[DURU_DIAGRAM_MAX_TITLE + 2] = "";
    memset(title, 'x', sizeof title - 1);
    char *svg = NULL;
    assert_int_equal(duru_diagram_svg(game, 0, title, &svg, NULL), DURU_BAD_INPUT);
    assert_int_equal(duru_diagram_svg(game, DURU_DIAGRAM_STEPS, NULL, &svg, NULL), DURU_BAD_INPUT);
    assert_int_equal(duru_diagram_svg(game, 4, NULL, &svg, NULL), DURU_BAD_INPUT);
    assert_int_equal(duru_diagram_svg(NULL, 0, NULL, &svg, NULL), DURU_BAD_INPUT);
    assert_null(svg);
    duru_game_free(game);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(steps_lead_from_one_board_to_the_next),
        cmocka_unit_test(every_choice_of_every_setting_is_drawn),
        cmocka_unit_test(a_title_stays_text),
        cmocka_unit_test(what_cannot_be_drawn_is_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
