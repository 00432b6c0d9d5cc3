/* The terminal's board, moved by events alone, must arrive where the game does. */
#include "support/test.h"

#include "base/random.h"
#include "cli/terminal/board.c" /* NOLINT(bugprone-suspicious-include): it is not in the library */

static void expect_same_holes(const board_view *sown, const board_view *actual) {
    assert_int_equal(sown->in_hand, 0);
    for (int side = 0; side < 2; side++) {
        for (int i = 0; i < actual->holes; i++) {
            assert_int_equal(sown->sides[side][i].count, actual->sides[side][i].count);
            assert_string_equal(sown->sides[side][i].cards, actual->sides[side][i].cards);
            assert_int_equal(sown->sides[side][i].vaporised, actual->sides[side][i].vaporised);
        }
        if (actual->kind != DURU_HAWALIS) {
            assert_int_equal(sown->stores[side].count, actual->stores[side].count);
        }
    }
}

static void events_lead_to_the_next_board(void **state) {
    (void)state;
    static const char *const specs[] = {"hawalis:columns=8", "kalah:pits=12,seeds=12", "kalawacki"};
    random_stream random = random_from(3, 0);
    for (uint64_t round = 0; round < 300; round++) {
        duru_game *game = test_game(specs[round % COUNT_OF(specs)], NULL, "");
        while (duru_game_move_count(game) > 0) {
            board_view sown;
            board_view actual;
            board_from_game(&sown, game);
            duru_move move =
                *duru_game_move(game, random_below(&random, (uint32_t)duru_game_move_count(game)));
            assert_int_equal(duru_game_play_seeded(game, move.text, round, NULL), DURU_OK);
            for (size_t i = 0; i < duru_game_event_count(game); i++) {
                board_apply(&sown, duru_game_event(game, i));
            }
            board_from_game(&actual, game);
            if (!move.endless) { /* whose animation stops short, and is then replaced */
                expect_same_holes(&sown, &actual);
            }
        }
        duru_game_free(game);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(events_lead_to_the_next_board)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
