#include "wasm/line.h"

#include "base/error.h"
#include "duru/words.h"
#include "json/game.h"

#include <string.h>

/* The spec is tried alone first, so that the page can say which of the two is wrong. */
static duru_game *begin(answer *reply, const char *spec, const char *start) {
    duru_game *game = NULL;
    if (answer_check(reply, "game", duru_game_new(spec, NULL, &game, &reply->error)) && start) {
        duru_game_free(game);
        game = NULL;
        answer_check(reply, "position", duru_game_new(spec, start, &game, &reply->error));
    }
    return game;
}

static duru_status play_all(duru_game *game, char *moves, duru_error *error) {
    char *rest = NULL;
    for (char *move = strtok_r(moves, ",", &rest); move; move = strtok_r(NULL, ",", &rest)) {
        const duru_status status = duru_game_play(game, move, error);
        if (status != DURU_OK) {
            return FAIL(error, status, "move %zu: %s", duru_game_ply(game) + 1, error->message);
        }
    }
    return DURU_OK;
}

static duru_status declare(duru_game *game, const char *name, duru_error *error) {
    for (duru_result result = DURU_SOUTH_WON; result <= DURU_DRAWN; result++) {
        if (strcmp(name, duru_result_name(result)) == 0) {
            return duru_game_declare(game, result, error);
        }
    }
    return FAIL(error, DURU_BAD_INPUT, "'%s' is not a result", name);
}

duru_game *line_play(answer *reply, const char *spec, const char *start, char *moves,
                     const char *declared) {
    duru_game *game = begin(reply, spec, start);
    if (game && answer_check(reply, "moves", play_all(game, moves, &reply->error)) &&
        (!declared || answer_check(reply, "moves", declare(game, declared, &reply->error)))) {
        return game;
    }
    duru_game_free(game);
    return NULL;
}

void json_put_movers(json_writer *json, const duru_game *game) {
    json_open_array(json, "played_by");
    for (size_t ply = 0; ply < duru_game_ply(game); ply++) {
        json_put_string(json, NULL, duru_side_name(duru_game_played_by(game, ply)));
    }
    json_close_array(json);
}

void json_put_line_fields(json_writer *json, const duru_game *game) {
    const bool declared = duru_game_reason(game) == DURU_REASON_RECORDED;
    json_put_string(json, "game", duru_game_spec(game));
    json_put_string(json, "start", duru_game_start(game));
    json_put_played(json, "moves", game);
    json_put_string(json, "declared", declared ? duru_result_name(duru_game_result(game)) : NULL);
}
