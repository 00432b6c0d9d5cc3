#include "core/record/movetext.h"

#include "base/error.h"

#include <stdio.h>
#include <string.h>

void movetext_add(movetext *moves, const char *text, uint64_t line) {
    if (moves->count++ <= DURU_MAX_PLIES) { /* one too many is enough to be refused */
        text_append_bytes(moves->words, (const char *)&line, sizeof line);
        text_append_bytes(moves->words, text, strlen(text) + 1);
    }
}

duru_status movetext_play(const movetext *moves, duru_game *game, uint64_t *line,
                          duru_error *error) {
    if (moves->words->failed) {
        return FAIL_NO_MEMORY(error);
    }
    for (size_t at = 0; at < moves->words->length;) {
        memcpy(line, moves->words->data + at, sizeof *line);
        const char *text = moves->words->data + at + sizeof *line;
        duru_status status = duru_game_play(game, text, error);
        if (status != DURU_OK) {
            return FAIL(error, status, "move %zu (%s): %s", duru_game_ply(game) + 1, text,
                        error->message);
        }
        at += sizeof *line + strlen(text) + 1;
    }
    *line = moves->result_line;
    return moves->result == DURU_UNFINISHED ? DURU_OK
                                            : duru_game_declare(game, moves->result, error);
}

duru_game *movetext_try(const movetext *moves, const char *spec, const char *position) {
    duru_game *game = NULL;
    duru_error error;
    uint64_t line = 0;
    if (duru_game_new(spec, position, &game, NULL) == DURU_OK &&
        movetext_play(moves, game, &line, &error) == DURU_OK) {
        return game;
    }
    duru_game_free(game);
    return NULL;
}

void movetext_suggest_rules(const movetext *moves, const duru_game *game, duru_error *error) {
    /* What other programs play without saying so. A game that lacks a setting refuses the spec. */
    static const char *const rules[] = {"end=mover", "capture=empty", "capture=empty,end=mover"};
    const char *own = duru_game_spec(game);
    const char *lead = "; the whole game is legal under other rules: try";
    for (size_t i = 0, found = 0; i < sizeof rules / sizeof *rules; i++) {
        char spec[DURU_LONG_SPEC_SIZE];
        snprintf(spec, sizeof spec, "%s%c%s", own, strchr(own, ':') ? ',' : ':', rules[i]);
        const bool needless = found && strchr(rules[i], ',');
        duru_game *other = needless ? NULL : movetext_try(moves, spec, duru_game_start(game));
        if (other) {
            error_set(error, error->status, "%s%s [Game \"%s\"]", error->message,
                      found++ ? " or" : lead, duru_game_spec(other));
        }
        duru_game_free(other);
    }
}
