/* Perft's own loops, on one thread and on several, against playing every move through the game. */
#include "rules/random_games.h"
#include "support/test.h"

#include <stdio.h>

/* A draw by repetition takes four plies at least, so it cuts off nothing at these depths. */
static uint64_t count_by_playing(duru_game *game, int depth) {
    uint64_t nodes = depth == 0;
    for (size_t i = 0; depth > 0 && i < duru_game_move_count(game); i++) {
        const duru_move move = *duru_game_move(game, i);
        for (int face = 1; face <= (move.needs_die ? 6 : 1); face++) {
            char text[2 * DURU_MOVE_SIZE + 8];
            snprintf(text, sizeof text, move.needs_die ? "%s:%d" : "%s", move.text, face);
            test_play(game, text);
            nodes += count_by_playing(game, depth - 1);
            duru_game_undo(game);
        }
    }
    return nodes;
}

static uint64_t perft(const duru_game *game, int depth, int threads) {
    uint64_t nodes = 0;
    assert_int_equal(duru_perft(game, depth, threads, &nodes, NULL), DURU_OK);
    return nodes;
}

static void perft_agrees_with_playing(void **state) {
    (void)state;
    random_stream random = random_from(7, 0);
    for (int i = 0; i < 45; i++) {
        duru_game *game = random_game((duru_kind)(i % 3), &random);
        const int depth =
            (int)random_below(&random, duru_game_kind(game) == DURU_KALAWACKI ? 4 : 5);
        const uint64_t nodes = count_by_playing(game, depth);
        assert_int_equal(perft(game, depth, 1), nodes);
        assert_int_equal(perft(game, depth, 3), nodes);
        duru_game_free(game);
    }
}

static void threads_share_a_deep_count(void **state) {
    (void)state;
    duru_game *game = test_game("hawalis", NULL, NULL);
    assert_int_equal(perft(game, 7, 5), perft(game, 7, 1));
    duru_game_free(game);
}

static void repetition_is_ignored_and_depth_is_limited(void **state) {
    (void)state;
    duru_game *game = test_game("hawalis", "1,1,1,1/1,1,1,1 s", NULL);
    uint64_t nodes = 0;
    assert_int_equal(perft(game, DURU_MAX_PERFT_DEPTH, 2), 1);
    assert_int_equal(duru_perft(game, DURU_MAX_PERFT_DEPTH + 1, 1, &nodes, NULL), DURU_BAD_INPUT);
    assert_int_equal(duru_perft(game, -1, 1, &nodes, NULL), DURU_BAD_INPUT);
    duru_game_free(game);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(perft_agrees_with_playing),
        cmocka_unit_test(threads_share_a_deep_count),
        cmocka_unit_test(repetition_is_ignored_and_depth_is_limited),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
