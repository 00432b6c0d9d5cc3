/* The input is a line with a spec, and then a move a line. A refused move must change nothing. */
#include "fuzz/support.h"

static void try_move(duru_game *game, const char *text) {
    const size_t ply = duru_game_ply(game);
    char *before = strdup(duru_game_position(game));
    CLAIM(before);
    duru_error error;
    const duru_move *move = NULL;
    int face = 0;
    const bool whole =
        fuzz_accepted(duru_game_find_move(game, text, &move, &face, &error), &error) &&
        move->needs_die == (face != 0);
    CLAIM(fuzz_accepted(duru_game_play(game, text, &error), &error) == whole);
    CLAIM(duru_game_ply(game) == ply + whole);
    CLAIM(whole || strcmp(before, duru_game_position(game)) == 0);
    free(before);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    char *text = fuzz_text(data, size);
    char *rest = text;
    duru_game *game = NULL;
    if (duru_game_new(fuzz_line(&rest), NULL, &game, NULL) == DURU_OK) {
        while (*rest) {
            try_move(game, fuzz_line(&rest));
        }
        fuzz_check_game(game);
    }
    duru_game_free(game);
    free(text);
    return 0;
}
