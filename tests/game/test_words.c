/* Moves and results in English. */
#include "duru/words.h"
#include "support/test.h"

static void moves_and_results_are_explained(void **state) {
    (void)state;
    static const struct {
        const char *spec, *position, *moves, *move, *result;
    } cases[] = {
        {"hawalis", NULL, NULL, "", ""},
        {"hawalis", NULL, "k", "k: 1 round in 5 laps, ends in k, takes K and D, 4 counters", ""},
        {"hawalis", "0,1,0,0/0,0,0,1 s", "b", "b: 1 lap, ends in c, takes D, 1 counter",
         "South wins: North has no counters left"},
        {"hawalis", "3,1,0,1,0,1,0,1,0,1,0,1,0,1/0,0,1,0,0,0,0,0,0,0,0,0,0,0 s", "a",
         "a: never ends, for the board comes back as it was every 98 laps",
         "North wins: South made a move that never ends"},
        {"hawalis", "1,1,1,1/1,1,1,1 s", "pass pass pass pass",
         "pass: with one counter in every hole, none can move",
         "The game is drawn: this position has stood three times"},
        {"kalah", NULL, "3", "3: 4 seeds, ends in the store, moves again", ""},
        {"kalah", "1,0,1,0/2,3,1,0 s", "1",
         "1: 1 seed, ends in South's pit 2, takes it and North's pit 2, 4 seeds", ""},
        {"kalah", "0,0,2,5/4,0,0,3 s", "3",
         "3: 2 seeds, ends in North's pit 1; North stores the 5 seeds left over",
         "North wins, 8 to 6"},
        {"kalawacki", NULL, "2:5",
         "2: 6 cards, ends in North's ambo 1; South throws 5: the cannibal does nothing", ""},
        {"kalawacki", "C,-,-,-,-,D,0/S,-,-,-,-,-,0 s", "1:1",
         "1: 1 card, ends in South's ambo 2; South throws 1: the cannibal gobbles up the card just "
         "under him (here that changes nothing)",
         ""},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        duru_game *game = test_game(cases[i].spec, cases[i].position, cases[i].moves);
        char words[DURU_WORDS_SIZE];
        assert_string_equal(duru_game_explain(game, words, sizeof words), cases[i].move);
        assert_string_equal(duru_game_explain_result(game, words, sizeof words), cases[i].result);
        duru_game_free(game);
    }
}

static void a_small_buffer_gets_the_start(void **state) {
    (void)state;
    duru_game *game = test_game("hawalis", NULL, "k");
    char words[12];
    assert_string_equal(duru_game_explain(game, words, sizeof words), "k: 1 round");
    assert_string_equal(duru_game_explain(game, words, 1), "");
    duru_game_free(game);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(moves_and_results_are_explained),
        cmocka_unit_test(a_small_buffer_gets_the_start),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
