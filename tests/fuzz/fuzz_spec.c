/* The input is a spec. */
#include "fuzz/support.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    char *spec = fuzz_text(data, size);
    duru_game *game = NULL;
    duru_error error;
    if (fuzz_accepted(duru_game_new(spec, NULL, &game, &error), &error)) {
        CLAIM(strlen(duru_game_spec(game)) < DURU_SPEC_SIZE);
        CLAIM(duru_game_result(game) == DURU_UNFINISHED);
        fuzz_check_game(game);
    }
    duru_game_free(game);
    free(spec);
    return 0;
}
