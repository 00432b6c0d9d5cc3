/* Level 3 plays a game against itself.
 *
 *     cc play.c $(pkg-config --cflags --libs duru) -o play && ./play kalawacki
 */
#include <duru/duru.h>

#include <stdio.h>

static duru_status play_move(duru_game *game, duru_engine *engine, duru_error *error) {
    const uint64_t dice_seed = 1;
    duru_status status = duru_engine_start(engine, game, DURU_GOAL_MOVE, error);
    if (status == DURU_OK) {
        duru_engine_run(engine, 0, 0, 0); /* a numbered level knows when to stop */
        status = duru_game_play_seeded(game, duru_engine_best(engine), dice_seed, error);
    }
    return status;
}

int main(int argc, char **argv) {
    duru_game *game = NULL;
    duru_engine *engine = NULL;
    duru_error error;
    char words[DURU_WORDS_SIZE];

    bool ok = duru_game_new(argc > 1 ? argv[1] : "hawalis", NULL, &game, &error) == DURU_OK &&
              duru_engine_new(&engine, &error) == DURU_OK &&
              duru_engine_set_level(engine, "3", &error) == DURU_OK;
    while (ok && duru_game_result(game) == DURU_UNFINISHED) {
        ok = play_move(game, engine, &error) == DURU_OK;
        if (ok) {
            puts(duru_game_explain(game, words, sizeof words));
        }
    }
    if (ok) {
        puts(duru_game_explain_result(game, words, sizeof words));
    } else {
        fprintf(stderr, "%s\n", error.message);
    }
    duru_engine_free(engine);
    duru_game_free(game);
    return ok ? 0 : 1;
}
