#include "cli/setup/game.h"

duru_status cli_make_game(const cli_call *call, int first_move, duru_game **game,
                          duru_error *error) {
    *game = NULL;
    duru_status status =
        duru_game_new(call->arguments[0], cli_text(call, "position", NULL), game, error);
    for (int i = first_move; status == DURU_OK && i < call->argument_count; i++) {
        status = duru_game_play(*game, call->arguments[i], error);
        if (status != DURU_OK) {
            error_set(error, status, "move %d (%.32s): %s", i - first_move + 1, call->arguments[i],
                      error->message);
            duru_game_free(*game);
            *game = NULL;
        }
    }
    return status;
}
