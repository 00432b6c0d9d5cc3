/* A program as a user of the installed library would write it: the computer plays a game out. */
#include <duru/duru.h>

#include <stdio.h>

static duru_status play_out(duru_game *game, duru_engine *engine, duru_error *error) {
    duru_status status = DURU_OK;
    while (status == DURU_OK && duru_game_result(game) == DURU_UNFINISHED) {
        status = duru_engine_start(engine, game, DURU_GOAL_MOVE, error);
        if (status == DURU_OK) {
            duru_engine_run(engine, 0, 1000, 0);
            status = duru_game_play(game, duru_engine_best(engine), error);
        }
    }
    return status;
}

int main(void) {
    duru_game *game = NULL;
    duru_engine *engine = NULL;
    duru_error error;
    bool played = duru_game_new("kalah:pits=3", NULL, &game, &error) == DURU_OK &&
                  duru_engine_new(&engine, &error) == DURU_OK &&
                  play_out(game, engine, &error) == DURU_OK;
    char words[DURU_WORDS_SIZE];
    puts(played ? duru_game_explain_result(game, words, sizeof words) : error.message);
    duru_engine_free(engine);
    duru_game_free(game);
    return played ? 0 : 1;
}
