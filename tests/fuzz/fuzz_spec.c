/* The input is a spec. */
#include "fuzz/support.h"

/* Only a throw's name ends in a digit. */
static bool changes_a_throw(const char *spec) {
    for (const char *equals = spec; (equals = strchr(equals + 1, '='));) {
        if (equals[-1] >= '1' && equals[-1] <= '6') {
            return true;
        }
    }
    return false;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    char *spec = fuzz_text(data, size);
    duru_game *game = NULL;
    duru_error error;
    if (fuzz_accepted(duru_game_new(spec, NULL, &game, &error), &error)) {
        const char *written = duru_game_spec(game);
        CLAIM(strlen(written) < (changes_a_throw(written) ? DURU_LONG_SPEC_SIZE : DURU_SPEC_SIZE));
        CLAIM(duru_game_result(game) == DURU_UNFINISHED);
        fuzz_check_game(game);
    }
    duru_game_free(game);
    free(spec);
    return 0;
}
