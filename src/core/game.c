/* Making a game, and reading how it stands. */
#include "core/game.h"

#include "base/bits.h"
#include "base/minmax.h"

#include <stdlib.h>
#include <string.h>

static void list_moves(duru_game *game) {
    const game_position *position = &game_now(game)->position;
    const bool unfinished = duru_game_result(game) == DURU_UNFINISHED;
    uint32_t legal = unfinished ? game->rules->moves(&game->setup, position) : 0;
    for (game->view.move_count = 0; legal; game->view.move_count++) {
        int number = pop_bit(&legal);
        duru_move *move = &game->view.moves[game->view.move_count];
        const char *name = game_move_name(duru_game_kind(game), duru_game_turn(game), number);
        *move = (duru_move){.hole = number == GAME_PASS ? -1 : number};
        memcpy(move->text, name, strlen(name) + 1);
        if (game->rules->foresee) {
            game->rules->foresee(&game->setup, position, move);
        }
    }
}

static void spell_stacks(duru_game *game) {
    int at = 0;
    for (duru_side side = DURU_SOUTH; side <= DURU_NORTH; side++) {
        for (int hole = 0; hole < duru_game_holes(game); hole++) {
            char *letters = game->view.stacks + at;
            const bool stands = game->rules->stack(&game_now(game)->position, side, hole, letters);
            game->view.stack_at[side][hole] = stands ? at : -1;
            at += stands ? (int)strlen(letters) + 1 : 0;
        }
    }
}

void game_refresh_view(duru_game *game) {
    game->rules->write(&game->setup, &game_now(game)->position, game->view.position);
    list_moves(game);
    if (game->rules->stack) {
        spell_stacks(game);
    }
}

/* Notes each guess that a reader of the position's text might not have made. */
static duru_status read_start(duru_game *game, const char *text, game_position *position,
                              duru_error *error) {
    game_spec *spec = &game->setup.spec;
    const game_spec named = *spec;
    char translated[2 * DURU_POSITION_SIZE];
    text_buffer ours = text_over(translated, sizeof translated);
    text_buffer note = text_over(game->note, sizeof game->note);
    duru_status status = DURU_OK;
    if (game->rules->translate) {
        status = game->rules->translate(text, spec, &ours, &note, error);
    }
    if (status == DURU_OK) {
        status = game->rules->read(ours.length ? translated : text, spec, position, error);
    }
    if (note.length) {
        text_printf(&note, " as %s", translated);
    } else if (!spec_same_rules(&named, spec)) {
        char resized[DURU_LONG_SPEC_SIZE];
        spec_write(spec, resized);
        text_printf(&note, "the position sets the board's size, so the game is %s", resized);
        if (kind_has_stores(spec->kind)) {
            text_printf(&note, " (each side's last number is its %s)",
                        descriptor_of(game)->info.store);
        }
    }
    return status;
}

static duru_status set_up(duru_game *game, const char *spec, const char *position,
                          duru_error *error) {
    game_setup *setup = &game->setup;
    duru_status status = spec_read(spec, &setup->spec, error);
    if (status != DURU_OK) {
        return status;
    }
    const ruleset *rules = game->rules = descriptor_for(setup->spec.kind)->rules;
    moment first = {0};
    status = position ? read_start(game, position, &first.position, error) : DURU_OK;
    if (status != DURU_OK) {
        return status;
    }
    if (rules->prepare) {
        rules->prepare(setup);
    }
    spec_write(&setup->spec, game->spec);
    game_position usual = {0};
    rules->start(setup, &usual);
    if (!position) {
        first.position = usual;
    }
    char usual_text[DURU_POSITION_SIZE];
    rules->write(setup, &usual, usual_text);
    rules->write(setup, &first.position, game->start);
    if (strcmp(game->start, usual_text) == 0) {
        game->start[0] = '\0';
    }
    first.result = (uint8_t)rules->result(setup, &first.position);
    first.reason = (uint8_t)(first.result ? rules->board_reason : DURU_REASON_NONE);
    if (!history_begin(&game->history, &first, rules->repetition_bytes)) {
        return FAIL_NO_MEMORY(error);
    }
    game_refresh_view(game);
    return DURU_OK;
}

duru_status duru_game_new(const char *spec, const char *position, duru_game **game,
                          duru_error *error) {
    REQUIRE(game, error);
    *game = NULL;
    duru_game *made = calloc(1, sizeof *made);
    if (!made) {
        return FAIL_NO_MEMORY(error);
    }
    duru_status status = set_up(made, spec ? spec : "", position, error);
    if (status != DURU_OK) {
        duru_game_free(made);
        return status;
    }
    *game = made;
    return DURU_OK;
}

duru_status duru_game_copy(const duru_game *game, duru_game **copy, duru_error *error) {
    REQUIRE(copy, error);
    *copy = NULL;
    REQUIRE(game, error);
    duru_game *made = malloc(sizeof *made);
    if (!made) {
        return FAIL_NO_MEMORY(error);
    }
    *made = *game;
    made->history = (game_history){0};
    made->log = (event_log){0};
    if (!history_copy(&made->history, &game->history) ||
        !event_log_reserve(&made->log, game->log.capacity)) {
        duru_game_free(made);
        return FAIL_NO_MEMORY(error);
    }
    game_refresh_events(made);
    *copy = made;
    return DURU_OK;
}

void duru_game_free(duru_game *game) {
    if (game) {
        history_free(&game->history);
        event_log_free(&game->log);
        free(game);
    }
}

duru_kind duru_game_kind(const duru_game *game) {
    return game ? game->setup.spec.kind : 0;
}

const char *duru_game_spec(const duru_game *game) {
    return game ? game->spec : NULL;
}

const char *duru_game_start(const duru_game *game) {
    return game && game->start[0] ? game->start : NULL;
}

const char *duru_game_note(const duru_game *game) {
    return game && game->note[0] ? game->note : NULL;
}

const char *duru_game_position(const duru_game *game) {
    return game ? game->view.position : NULL;
}

duru_side duru_game_turn(const duru_game *game) {
    return game ? game->rules->turn(&game_now(game)->position) : DURU_SOUTH;
}

duru_result duru_game_result(const duru_game *game) {
    if (!game) {
        return DURU_UNFINISHED;
    }
    return game->declared_stands ? game->declared : (duru_result)game_now(game)->result;
}

duru_reason duru_game_reason(const duru_game *game) {
    if (!game) {
        return DURU_REASON_NONE;
    }
    return game->declared_stands ? DURU_REASON_RECORDED : (duru_reason)game_now(game)->reason;
}

int duru_game_holes(const duru_game *game) {
    return game ? game->rules->holes(&game->setup) : 0;
}

static bool is_hole(const duru_game *game, duru_side side, int hole) {
    return (side == DURU_SOUTH || side == DURU_NORTH) && hole >= 0 && hole < duru_game_holes(game);
}

int duru_game_count(const duru_game *game, duru_side side, int hole) {
    if (!is_hole(game, side, hole == DURU_STORE ? 0 : hole)) {
        return 0;
    }
    return game->rules->count(&game_now(game)->position, side, hole);
}

const char *duru_game_stack(const duru_game *game, duru_side side, int hole) {
    if (!is_hole(game, side, hole) || !game->rules->stack) {
        return "";
    }
    const int at = game->view.stack_at[side][hole];
    return at < 0 ? NULL : game->view.stacks + at;
}

const char *duru_game_hole_name(const duru_game *game, duru_side side, int hole) {
    return is_hole(game, side, hole) ? game_move_name(duru_game_kind(game), side, hole) : "";
}

size_t duru_game_move_count(const duru_game *game) {
    return game ? game->view.move_count : 0;
}

const duru_move *duru_game_move(const duru_game *game, size_t index) {
    return game && index < game->view.move_count ? &game->view.moves[index] : NULL;
}

size_t duru_game_ply(const duru_game *game) {
    return game ? game->history.ply : 0;
}

size_t duru_game_length(const duru_game *game) {
    return game ? game->history.length : 0;
}

const char *duru_game_played(const duru_game *game, size_t ply) {
    return game && ply < game->history.length ? game->history.moments[ply + 1].played : NULL;
}

duru_side duru_game_played_by(const duru_game *game, size_t ply) {
    if (!game) {
        return DURU_SOUTH;
    }
    size_t known = min_size(ply, game->history.length);
    return game->rules->turn(&game->history.moments[known].position);
}

size_t duru_game_event_count(const duru_game *game) {
    return game ? game->log.count : 0;
}

const duru_event *duru_game_event(const duru_game *game, size_t index) {
    return game && index < game->log.count ? &game->log.events[index] : NULL;
}
