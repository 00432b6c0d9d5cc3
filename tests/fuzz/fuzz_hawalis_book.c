/* The input is a Hawalis book. One for the smallest board is also verified and played from, and
 * whatever it says, the engine's moves must be legal. */
#include "base/checksum.h"
#include "duru/engine.h"
#include "fuzz/strategy.h"
#include "games/hawalis/solve/book/book.h"
#include "games/hawalis/solve/book/verify.h"

enum { NODES = 50, PLIES = 3, REPORTS = 8 };
enum { ONE_VERIFIED_IN = 64 }; /* since that takes a large store of proofs */

static void verify(strategy_file book) {
    int reports_left = REPORTS;
    const duru_progress progress = fuzz_patience(&reports_left);
    book.header.leaf_nodes = book.header.leaf_nodes > NODES ? NODES : book.header.leaf_nodes;
    book_findings found;
    duru_error error;
    fuzz_accepted(book_verify(&book, &progress, &found, &error), &error);
}

static void play_from(const strategy_header *header, const uint8_t *bytes, size_t size) {
    char root[STRATEGY_POSITION_SIZE];
    duru_game *game = NULL;
    duru_engine *engine = NULL;
    CLAIM(duru_game_new("hawalis", strategy_root_text(header, root), &game, NULL) == DURU_OK);
    CLAIM(duru_engine_new(&engine, NULL) == DURU_OK);
    duru_engine_set_threads(engine, 1);
    duru_engine_set_memory(engine, 1 << 20);
    CLAIM(duru_engine_set_book(engine, bytes, size, NULL) == DURU_OK);
    while (duru_game_ply(game) < PLIES && duru_game_result(game) == DURU_UNFINISHED) {
        CLAIM(duru_engine_start(engine, game, DURU_GOAL_MOVE, NULL) == DURU_OK);
        duru_engine_run(engine, 0, NODES, 0);
        CLAIM(duru_game_play(game, duru_engine_best(engine), NULL) == DURU_OK);
    }
    duru_engine_free(engine);
    duru_game_free(game);
}

static void open_book(const uint8_t *bytes, size_t size) {
    strategy_file book;
    duru_error error;
    if (fuzz_accepted(book_read(bytes, size, &book, &error), &error) && book.header.columns == 2) {
        if (checksum_of(bytes, size) % ONE_VERIFIED_IN == 0) {
            verify(book);
        }
        play_from(&book.header, bytes, size);
    }
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    fuzz_strategy(data, size, open_book);
    return 0;
}
