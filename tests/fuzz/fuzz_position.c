/* The input is a line with a spec, and then a position. One that is accepted must be playable. */
#include "fuzz/support.h"

static void try_every_move(duru_game *game, uint64_t seed) {
    for (size_t i = 0; i < duru_game_move_count(game); i++) {
        const duru_move move = *duru_game_move(game, i);
        CLAIM(duru_game_play_seeded(game, move.text, seed, NULL) == DURU_OK);
        if (i == seed % DURU_MOVE_SIZE) {
            fuzz_check_game(game); /* too slow to do after each */
        }
        CLAIM(duru_game_undo(game));
    }
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    char *text = fuzz_text(data, size);
    char *position = text;
    const char *spec = fuzz_line(&position);
    duru_game *game = NULL;
    duru_error error;
    if (fuzz_accepted(duru_game_new(spec, position, &game, &error), &error)) {
        fuzz_check_game(game);
        try_every_move(game, size);
    }
    duru_game_free(game);
    free(text);
    return 0;
}
