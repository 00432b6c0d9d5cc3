/* The input is a net file. It is read as it is, and then with its checksum put right. Whatever
 * weights it has, a search with them must do no harm. */
#include "duru/engine.h"
#include "engine/envelope.h"
#include "fuzz/support.h"

static void think_with(const duru_nets *nets, const char *spec) {
    duru_game *game = NULL;
    duru_engine *engine = NULL;
    CLAIM(duru_game_new(spec, NULL, &game, NULL) == DURU_OK);
    CLAIM(duru_engine_new(&engine, NULL) == DURU_OK);
    CLAIM(duru_engine_set_level(engine, "7", NULL) == DURU_OK);
    duru_engine_set_nets(engine, nets);
    CLAIM(duru_engine_start(engine, game, DURU_GOAL_MOVE, NULL) == DURU_OK);
    duru_engine_run(engine, 0, 200, 0);
    CLAIM(duru_engine_best(engine));
    duru_engine_free(engine);
    duru_game_free(game);
}

static void open_nets(const void *bytes, size_t size) {
    duru_nets *nets = NULL;
    duru_error error;
    CLAIM(duru_nets_new(&nets, NULL) == DURU_OK);
    if (fuzz_accepted(duru_nets_add(nets, bytes, size, &error), &error)) {
        think_with(nets, "hawalis:columns=3");
        think_with(nets, "kalawacki");
    }
    duru_nets_free(nets);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    open_nets(data, size);
    if (size >= ENVELOPE_CHECKSUM_BYTES) {
        uint8_t *sealed = fuzz_bytes(data, size);
        envelope_seal(sealed, size);
        open_nets(sealed, size);
        free(sealed);
    }
    return 0;
}
