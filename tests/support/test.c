#include "support/test.h"

#include <stdio.h>
#include <string.h>

duru_game *test_game(const char *spec, const char *position, const char *moves) {
    duru_game *game = NULL;
    duru_error error;
    if (duru_game_new(spec, position, &game, &error) != DURU_OK) {
        fail_msg("%s, %s: %s", spec, position ? position : "from the start", error.message);
    }
    test_play(game, moves);
    return game;
}

void test_play(duru_game *game, const char *moves) {
    while (moves && *moves) {
        int length = (int)strcspn(moves, " ");
        char move[DURU_MOVE_SIZE];
        snprintf(move, sizeof move, "%.*s", length, moves);
        duru_error error;
        if (duru_game_play(game, move, &error) != DURU_OK) {
            fail_msg("%s: %s", duru_game_position(game), error.message);
        }
        moves += length + (moves[length] == ' ');
    }
}

void assert_contains(const char *text, const char *part) {
    if (!strstr(text, part)) {
        fail_msg("\"%s\" does not contain \"%s\"", text, part);
    }
}
