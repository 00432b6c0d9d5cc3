#include "cli/setup/game.h"

#include "base/typed.h"
#include "cli/reports/game.h"

#include "cli/output.h"
#include <stdlib.h>
#include <string.h>

static duru_status play_move(duru_game *game, const char *move, duru_error *error) {
    duru_status status = duru_game_play(game, move, error);
    if (status == DURU_OK) {
        return DURU_OK;
    }
    report_refusal(game);
    return FAIL(error, status, "move %zu (%.32s): %s", duru_game_ply(game) + 1, move,
                error->message);
}

/* An argument may hold several moves: "3-6". */
static duru_status play_argument(duru_game *game, const char *argument, duru_error *error) {
    const size_t size = strlen(argument) + 1;
    char *moves = malloc(size);
    char *rest = moves && typed_move_list(argument, moves, size) ? moves : NULL;
    duru_status status = rest ? DURU_OK : play_move(game, argument, error);
    while (status == DURU_OK && rest) {
        status = play_move(game, typed_split(&rest, ' '), error);
    }
    free(moves);
    return status;
}

duru_status cli_new_game(const char *spec, const char *position, duru_game **game,
                         duru_error *error) {
    const duru_status status = duru_game_new(spec, position, game, error);
    if (status == DURU_OK && duru_game_note(*game)) {
        cli_warn("%s", duru_game_note(*game));
    }
    return status;
}

duru_status cli_make_game(const cli_call *call, int first_move, duru_game **game,
                          duru_error *error) {
    *game = NULL;
    duru_status status =
        cli_new_game(call->arguments[0], cli_text(call, "position", NULL), game, error);
    for (int i = first_move; status == DURU_OK && i < call->argument_count; i++) {
        status = play_argument(*game, call->arguments[i], error);
        if (status != DURU_OK) {
            duru_game_free(*game);
            *game = NULL;
        }
    }
    return status;
}
