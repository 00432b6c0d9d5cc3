/* Specs, positions and moves: what is forgiven, what is refused, and what the refusal says. */
#include "rules/random_games.h"
#include "support/test.h"

#include <stdio.h>
#include <string.h>

#define NBSP "\u00a0"
#define RLM "\u200f"
#define BOM "\ufeff"

static void typed_text_reads_as_the_clean_text(void **state) {
    (void)state;
    static const struct {
        const char *spec, *position, *clean_spec, *clean_position;
    } cases[] = {
        {" Hawalis : Columns = 2\n", NULL, "hawalis:columns=2", "2,2,2,2/2,2,2,2 s"},
        {BOM "KALAH:end=mover،seeds=٣, pits=۲,capture=EMPTY", NULL,
         "kalah:pits=2,seeds=3,capture=empty,end=mover", "3,3,0/3,3,0 s"},
        {"kalah:pits=6,seeds=4,capture=occupied,end=either,pits=6", NULL, "kalah",
         "4,4,4,4,4,4,0/4,4,4,4,4,4,0 s"},
        {"hawalis", "\t1 , 0,2" NBSP ",0 / " RLM "٣،٠،0,01  N\r\n", "hawalis:columns=2",
         "1,0,2,0/3,0,0,1 n"},
        {"Mancala:pits=1", NULL, "kalah:pits=1", "4,0/4,0 s"},
        {"Kalah(2, 3)", NULL, "kalah:pits=2,seeds=3", "3,3,0/3,3,0 s"},
        {"kalah(1,4):end=mover", NULL, "kalah:pits=1,end=mover", "4,0/4,0 s"},
        {"kiarabu:columns=2", NULL, "hawalis:columns=2,capture=column,direction=clockwise",
         "2,2,2,2/2,2,2,2 s"},
        {"kalaha", "1 2 3 4 5 6 7 8 9 10 11 12 13 14", "kalah",
         "1,2,3,4,5,6,7/8,9,10,11,12,13,14 s"},
        {"kalah:pits=2", "[1, 2, 3 | 4,5,6] N", "kalah:pits=2", "1,2,3/4,5,6 n"},
        {"kalah:pits=2", "{1,2,3,4,5,6}", "kalah:pits=2", "1,2,3/4,5,6 s"},
        {"kalah", "<3,1,3,4,5,6,7,8,9>", "kalah:pits=3", "4,5,6,1/7,8,9,3 s"},
        {"kalah:seeds=9", "1,0,1,0/2,3,1,0 s", "kalah:pits=3,seeds=9", "1,0,1,0/2,3,1,0 s"},
        {"kalawacki:layout=ssssssoooooo", "sc, – ,X,-,-,u,3/d,-,-,-,-,s,0 S",
         "kalawacki:layout=SSSSSSOOOOOO", "SC,-,x,-,-,U,3/D,-,-,-,-,S,0 s"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        duru_game *game = test_game(cases[i].spec, cases[i].position, NULL);
        assert_string_equal(duru_game_spec(game), cases[i].clean_spec);
        assert_string_equal(duru_game_position(game), cases[i].clean_position);
        duru_game_free(game);
    }
}

static void assert_refused(const char *spec, const char *position, const char *message) {
    duru_game *game = NULL;
    duru_error error = {0};
    assert_int_equal(duru_game_new(spec, position, &game, &error), DURU_BAD_INPUT);
    assert_null(game);
    assert_contains(error.message, message);
}

static void bad_specs_are_refused(void **state) {
    (void)state;
    static const char *const cases[][2] = {
        {"", "unknown game \"\""},
        {"chess\x1b[2J", "unknown game \"chess?[2j\""},
        {"hawalis:", "no setting \"\""},
        {"hawalis:pits=3",
         "hawalis has no setting \"pits\": it has columns, capture and direction"},
        {"hawalis:columns", "columns must be a number from 2 to 8, not \"\""},
        {"hawalis:columns=1", "not \"1\""},
        {"hawalis:columns=9", "not \"9\""},
        {"hawalis:columns=4294967303", "not \"4294967303\""},
        {"hawalis:columns=18446744073709551623", "not \"18446744073709551623\""},
        {"kalah:pits=0", "from 1 to 12"},
        {"kalah:pits=13", "from 1 to 12"},
        {"kalah:seeds=13", "from 1 to 12"},
        {"kalah:seeds=-4", "not \"-4\""},
        {"kalah:seeds=1 2", "not \"1 2\""},
        {"kalah:seeds=3,seeds=4", "given twice, as 3 and as 4"},
        {"kalah:capture=yes", "occupied or empty"},
        {"kalah:sowing=avalanche,capture=empty", "conflicts with sowing=avalanche"},
        {"kalah(6,13)", "seeds must be a number from 1 to 12"},
        {"kalah:end=both", "either or mover"},
        {"kalawacki:layout=SCDHUO", "12 of the letters"},
        {"kalawacki:layout=SCDHUOSCDHUX", "12 of the letters"},
        {"kalawacki:seeds=4", "no setting \"seeds\""},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        assert_refused(cases[i][0], NULL, cases[i][1]);
    }
}

static void bad_positions_are_refused(void **state) {
    (void)state;
    static const char *const cases[][3] = {
        {"hawalis", "", "one /"},
        {"hawalis", "1,0,0,0/1,0,0,0/1 s", "one /"},
        {"hawalis", "1,0,0,0/1,0,0,0", "the side to move"},
        {"hawalis", "1,0,0,0/1,0,0,0 w", "the side to move"},
        {"hawalis", "1,0,0,0/1,0,0 s", "South's lists 4, North's 3"},
        {"hawalis", "1,0,0,0,0/1,0,0,0,0 s", "an even number of holes from 4 to 16, not 5"},
        {"hawalis", "1,0/1,0 s", "not 2"},
        {"hawalis", "1,,,,,,,,,,,,,,,,,/1,,,,,,,,,,,,,,,,, s", "not 18"},
        {"hawalis", "1,0,0,0/1,0,,0 s", "North's hole C must be a number"},
        {"hawalis", "1,256,0,0/1,0,0,0 s", "South's hole b must be a number from 0 to 8"},
        {"hawalis", "1,8,0,0/1,0,0,0 s", "South has 9 counters"},
        {"hawalis", "0,0,0,0/0,0,0,0 s", "neither side"},
        {"hawalis:columns=7", "1,0,0,0/1,0,0,0 s", "columns=7"},
        {"kalah", "4 4 4 4 4 4 4 4 4 4 4 4", "Are the stores missing?"},
        {"kalah", "3 3 3 0 3 3 3 0", "has 14 numbers, not 8"},
        {"kalah:pits=2", "1 2 | 3 4 5 6", "must follow South's store"},
        {"kalah", "<3,0,0,4,4,4>", "Kalah Game Protocol"},
        {"kalah:pits=6", "<1,0,0,4,4>", "the game says pits=6"},
        {"kalah", "4/4 s", "1 to 12 pits"},
        {"kalah", "1,1,1,1,1,1,1,1,1,1,1,1,1,0/1,1,1,1,1,1,1,1,1,1,1,1,1,0 s", "not 13 pits"},
        {"kalah", "1,0/1,-1 s", "North's store must be a number"},
        {"kalah", "65537,0/1,0 s", "South's pit 1"},
        {"kalah", "1,287/1,0 s", "289 seeds"},
        {"kalah:pits=6", "1,0/1,0 s", "pits=6"},
        {"kalawacki", "S,-,-,-,-,0/S,-,-,-,-,0 s", "6 ambos"},
        {"kalawacki", "S,-,-,-,-,-,0/S,SQ,-,-,-,-,0 s", "North's ambo 2 must be cards"},
        {"kalawacki", "S,,-,-,-,-,0/S,-,-,-,-,-,0 s", "South's ambo 2 must be cards"},
        {"kalawacki", "Sx,-,-,-,-,-,0/S,-,-,-,-,-,0 s", "South's ambo 1 must be cards"},
        {"kalawacki", "S,-,-,-,-,-,-/S,-,-,-,-,-,0 s", "South's kalaha must be a number"},
        {"kalawacki", "S,-,-,-,-,-,71/S,-,-,-,-,-,0 s", "more than 72 cards"},
        {"kalawacki", "S,-,-,-,-,-,0/S,-,-,-,-,-,71 s", "more than 72 cards"},
        {"kalawacki", "S,x,-,-,-,-,0/S,-,-,-,x,-,0 s", "ambo 2 and North's ambo 5 face each other"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        assert_refused(cases[i][0], cases[i][1], cases[i][2]);
    }
}

static void long_text_is_refused(void **state) {
    (void)state;
    static char text[5000];
    memset(text, '1', sizeof text - 1);
    assert_refused(text, NULL, "longer than 1023 bytes");
    assert_refused("kalah", text, "longer than 1023 bytes");
    duru_game *game = test_game("kalah", NULL, NULL);
    duru_error error;
    assert_int_equal(duru_game_play(game, text, &error), DURU_BAD_INPUT);
    assert_contains(error.message, "too long");
    duru_game_free(game);
}

static void typed_moves_read_as_clean_ones(void **state) {
    (void)state;
    static const char *const cases[][4] = {
        {"hawalis", NULL, " K\n", "k"},
        {"hawalis", "1,0,0,0/2,0,0,0 n", RLM "a", "A"},
        {"hawalis", "1,1,1,1/2,0,0,0 s", "PASS", "pass"},
        {"kalah:pits=12", NULL, "١٢", "12"},
        {"kalawacki", NULL, "٣" NBSP ": ٥ ", "3:5"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        duru_game *game = test_game(cases[i][0], cases[i][1], NULL);
        assert_int_equal(duru_game_play(game, cases[i][2], NULL), DURU_OK);
        assert_string_equal(duru_game_played(game, 0), cases[i][3]);
        duru_game_free(game);
    }
}

static void illegal_moves_are_told_why(void **state) {
    (void)state;
    static const char *const cases[][4] = {
        {"hawalis", NULL, "", "\"\" is not a move"},
        {"hawalis", NULL, "o", "lettered a to n"},
        {"hawalis", NULL, "ab", "lettered a to n"},
        {"hawalis", NULL, "a:3", "hawalis has no die"},
        {"hawalis", NULL, "pass", "only a player with no move may pass"},
        {"hawalis", "1,0,2,0/1,0,0,0 s", "b", "South cannot play b: that hole is empty"},
        {"hawalis", "1,0,2,0/1,0,0,0 s", "a", "while a hole has two or more, as c has"},
        {"hawalis", "1,0,0,0/1,0,0,1 n", "d", "North cannot play D: a single counter may only"},
        {"hawalis", "1,1,1,1/1,0,0,0 s", "a", "the only move is pass"},
        {"kalah", NULL, "0", "the pits are numbered 1 to 6"},
        {"kalah", NULL, "7", "the pits are numbered 1 to 6"},
        {"kalah", NULL, "4294967297", "the pits are numbered 1 to 6"},
        {"kalah", NULL, "pass", "the pits are numbered 1 to 6"},
        {"kalah", "0,1,0/1,1,0 s", "1", "that pit is empty"},
        {"kalah", "0,1/0,2 s", "1", "the game is over, and North has won"},
        {"kalawacki", NULL, "2", "needs the face"},
        {"kalawacki", NULL, "2:", "a die shows 1 to 6"},
        {"kalawacki", NULL, "2:0", "a die shows 1 to 6"},
        {"kalawacki", NULL, "2:7", "a die shows 1 to 6"},
        {"kalawacki", NULL, "2:1:1", "a die shows 1 to 6"},
        {"kalawacki", NULL, "1:4", "no die is thrown"},
        {"kalawacki", "x,-,S,-,-,-,0/S,-,-,-,-,-,0 s", "1", "vaporised"},
        {"kalawacki", "x,-,S,-,-,-,0/S,-,-,-,-,-,0 s", "2:3", "that ambo is empty"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        duru_game *game = test_game(cases[i][0], cases[i][1], NULL);
        duru_error error = {0};
        assert_int_equal(duru_game_play(game, cases[i][2], &error), DURU_BAD_INPUT);
        assert_contains(error.message, cases[i][3]);
        assert_int_equal(duru_game_ply(game), 0);
        duru_game_free(game);
    }
}

/* Whatever is accepted must be written in a form that reads back the same, and be playable. */
static void check_damaged(const char *spec, const char *position, int *accepted) {
    duru_game *game = NULL;
    duru_error error = {0};
    if (duru_game_new(spec, position, &game, &error) != DURU_OK) {
        assert_int_equal(error.status, DURU_BAD_INPUT);
        return;
    }
    duru_game *again = test_game(duru_game_spec(game), duru_game_position(game), NULL);
    assert_string_equal(duru_game_position(again), duru_game_position(game));
    uint64_t nodes = 0;
    assert_int_equal(duru_perft(game, 2, 1, &nodes, NULL), DURU_OK);
    duru_game_free(again);
    duru_game_free(game);
    ++*accepted;
}

static void damaged_text_is_refused_or_sound(void **state) {
    (void)state;
    enum { TRIES = 6000 };
    static const char bytes[] = "0123456789,,//-x sSnHO:=\xd9\xa3\xff";
    random_stream random = random_from(2005, 0);
    int accepted = 0;
    for (int i = 0; i < TRIES; i++) {
        duru_game *game = random_game((duru_kind)(i % 3), &random);
        char text[2][256];
        snprintf(text[0], sizeof text[0], "%s", duru_game_spec(game));
        snprintf(text[1], sizeof text[1], "%s", duru_game_position(game));
        char *victim = text[random_below(&random, 4) != 0];
        char *at = victim + random_below(&random, (uint32_t)strlen(victim));
        memmove(at + random_below(&random, 2), at, strlen(at) + 1);
        *at = bytes[random_below(&random, sizeof bytes)];
        check_damaged(text[0], text[1], &accepted);
        duru_game_free(game);
    }
    assert_in_range(accepted, TRIES / 20, TRIES / 2);
}

static void a_guess_about_a_position_is_noted(void **state) {
    (void)state;
    static const char *const cases[][3] = {
        {"kalah", "4,4,4,4,4,4/4,4,4,4,4,4 s", "the game is kalah:pits=5"},
        {"hawalis", "1,0,0,0/1,0,0,0 s", "the game is hawalis:columns=2"},
        {"kalah:pits=1", "4 0 4 0",
         "in sowing order (South's pits and store, then North's) as 4,0/4,0 s"},
        {"kalah:pits=1", "4,0/4,0 s", NULL},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        duru_game *game = test_game(cases[i][0], cases[i][1], NULL);
        if (cases[i][2]) {
            assert_contains(duru_game_note(game), cases[i][2]);
        } else {
            assert_null(duru_game_note(game));
        }
        duru_game_free(game);
    }
}

static void other_numberings_of_pits_are_named(void **state) {
    (void)state;
    duru_game *game = test_game("kalah", NULL, NULL);
    duru_error error;
    assert_int_equal(duru_game_play(game, "9", &error), DURU_BAD_INPUT);
    assert_contains(error.message, "numbered round the board?");
    assert_int_equal(duru_game_play(game, "0", &error), DURU_BAD_INPUT);
    assert_contains(error.message, "numbered from 0?");
    duru_game_free(game);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(typed_text_reads_as_the_clean_text),
        cmocka_unit_test(bad_specs_are_refused),
        cmocka_unit_test(bad_positions_are_refused),
        cmocka_unit_test(a_guess_about_a_position_is_noted),
        cmocka_unit_test(other_numberings_of_pits_are_named),
        cmocka_unit_test(long_text_is_refused),
        cmocka_unit_test(typed_moves_read_as_clean_ones),
        cmocka_unit_test(illegal_moves_are_told_why),
        cmocka_unit_test(damaged_text_is_refused_or_sound),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
