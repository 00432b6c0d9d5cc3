/* The fine points of the rules, from rulings.tsv, and each of Kalawacki's actions. The answers were
 * worked out from the rules, not by running them. */
#include "duru/words.h"
#include "support/test.h"
#include "support/tsv.h"

#include <stdio.h>
#include <string.h>

static const char *unless_dash(const char *text) {
    return strcmp(text, "-") == 0 ? NULL : text;
}

static void each_ruling_holds(void **state) {
    (void)state;
    int wrong = 0;
    for (tsv row = tsv_open("rules/rulings.tsv"); tsv_next(&row);) {
        duru_game *game = test_game(tsv_text(&row, "game"), unless_dash(tsv_text(&row, "position")),
                                    unless_dash(tsv_text(&row, "moves")));
        const char *result = duru_result_name(duru_game_result(game));
        result = result ? result : "-";
        if (strcmp(duru_game_position(game), tsv_text(&row, "after")) != 0 ||
            strcmp(result, tsv_text(&row, "result")) != 0) {
            print_error("%s: got %s, %s\n", tsv_text(&row, "ruling"), duru_game_position(game),
                        result);
            wrong++;
        }
        duru_game_free(game);
    }
    assert_int_equal(wrong, 0);
}

/* The actor is sown from North's ambo 2 onto the stack SCD in his ambo 3. */
#define STAGE "U,-,HS,OO,-,C,1/D,%c,SCD,U,-,CS,2 n"

static const struct {
    const char *thrown, *after, *effect;
} actions[] = {
    {"S1", "U,-,HS,OO,-,C,1/D,-,-,U,-,CS,2 s", "(SCDS are out)"},
    {"S2", "U,-,HS,x,-,C,1/D,-,SCDS,U,-,CS,2 s", "(OO are out, South's ambo 4 is vaporised)"},
    {"S3", "U,-,HS,OO,-,C,1/D,-,SCD,U,-,CS,2 s", "(S is out)"},
    {"C1", "U,-,HS,OO,-,C,1/D,-,SCC,U,-,CS,2 s", "(D is out)"},
    {"C2", "U,-,HS,OO,-,C,1/D,-,C,U,-,CS,2 s", "(SCD are out)"},
    {"C3", "U,-,HS,OO,-,C,1/D,-,SCD,U,-,CS,2 s", "(C is out)"},
    {"D1", "U,-,HS,OO,-,C,1/D,-,D,U,-,CS,2 s", "(SCD are out)"},
    {"D2", "U,-,HS,OO,-,C,1/D,-,-,USCDD,-,CS,2 s", "(SCDD move to North's ambo 4)"},
    {"D3", "U,-,HS,OO,-,C,1/D,-,SCD,U,-,CS,2 s", "(D is out)"},
    {"H1", "U,-,HS,OO,-,C,1/D,-,-,USCDH,-,CS,2 s", "(SCDH move to North's ambo 4)"},
    {"H2", "U,-,HS,OO,-,C,1/D,-,SCD,U,-,CS,2 s", "(H is out)"},
    {"H3", "U,-,HS,OO,-,C,1/-,-,SCDHDUS,-,-,C,2 s", "(DUS move to North's ambo 3)"},
    {"U1", "U,-,HSU,OO,-,C,1/D,-,SCD,U,-,CS,2 s", "(U moves to South's ambo 3)"},
    {"U2", "U,-,HS,OO,-,C,1/D,-,U,U,-,CS,2 s", "(SCD are out)"},
    {"U3", "U,-,HS,OOU,-,C,1/D,-,SCD,U,-,CS,2 s", "(U moves to South's ambo 4)"},
    {"O1", "U,-,HS,OO,-,C,1/D,-,SCD,U,-,CS,2 s", "(O is out)"},
    {"O2", "U,-,HS,OOD,-,C,1/D,-,SCO,U,-,CS,2 s", "(D moves to South's ambo 4)"},
    {"O3", "U,-,HS,OO,-,C,1/DSCD,-,O,U,-,CS,2 s", "(SCD move to North's ambo 1)"},
};

static void each_action_is_done_and_told(void **state) {
    (void)state;
    for (size_t i = 0; i < COUNT_OF(actions); i++) {
        const char card = actions[i].thrown[0];
        const char face = actions[i].thrown[1];
        char position[64];
        char words[DURU_WORDS_SIZE];
        snprintf(position, sizeof position, STAGE, card);
        duru_game *game = test_game("kalawacki", position, (char[]){'2', ':', face, '\0'});
        assert_string_equal(duru_game_position(game), actions[i].after);
        duru_game_explain(game, words, sizeof words);
        assert_contains(words, "2: 1 card, ends in North's ambo 3; North throws ");
        assert_contains(words, duru_card_name(card));
        assert_contains(words, duru_card_action(card, face - '0'));
        assert_contains(words, actions[i].effect);
        duru_game_free(game);
    }
}

static void an_endless_move_has_few_events_whatever_its_period(void **state) {
    (void)state;
    duru_game *game =
        test_game("hawalis", "2,0,1,0,1,0,1,0,1,0,1,0,2,13/1,0,0,0,0,0,0,0,0,0,0,0,0,0 s", NULL);
    assert_true(duru_game_move(game, 0)->endless);
    test_play(game, "a");
    const size_t count = duru_game_event_count(game);
    assert_in_range(count, 3, 300);
    assert_int_equal(duru_game_event(game, count - 2)->type, DURU_EVENT_ENDLESS);
    assert_int_equal(duru_game_event(game, count - 2)->period, 51030);
    assert_int_equal(duru_game_reason(game), DURU_REASON_ENDLESS_MOVE);
    duru_game_free(game);
}

static void a_shuffled_layout_is_any_order_on_both_sides(void **state) {
    (void)state;
    enum { ORDERS = 720 };
    static char seen[ORDERS][DURU_SPEC_SIZE];
    int orders = 0;
    for (uint64_t seed = 0; seed < 20000 && orders < ORDERS; seed++) {
        char *spec = seen[orders];
        duru_shuffled_spec(seed, spec);
        const char *layout = spec + strlen("kalawacki:layout=");
        assert_int_equal(strspn(DURU_CARDS, layout), 6);
        assert_memory_equal(layout, layout + 6, 6);
        int first = 0;
        while (strcmp(seen[first], spec) != 0) {
            first++;
        }
        orders += first == orders;
    }
    assert_int_equal(orders, ORDERS);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_ruling_holds),
        cmocka_unit_test(each_action_is_done_and_told),
        cmocka_unit_test(an_endless_move_has_few_events_whatever_its_period),
        cmocka_unit_test(a_shuffled_layout_is_any_order_on_both_sides),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
