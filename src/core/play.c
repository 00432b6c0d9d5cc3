/* Changing a game: moves, declared results, undo and redo. */
#include "base/error.h"
#include "base/random.h"
#include "core/game.h"
#include "core/sides.h"

enum { DRAWING_OCCURRENCE = 3 };

static void end_events(event_log *log, const moment *after) {
    if (after->result != DURU_UNFINISHED) {
        event_log_add(log, (duru_event){.type = DURU_EVENT_END});
    }
}

void game_refresh_events(duru_game *game) {
    event_log_clear(&game->log);
    if (game->history.ply > 0) {
        const moment *now = game_now(game);
        game_position position = now[-1].position;
        game->rules->advance(&game->setup, &position, now->move, now->face, &game->log);
        end_events(&game->log, now);
    }
}

void game_judge(const ruleset *rules, const game_setup *setup, const game_history *before,
                ply_effect effect, moment *next) {
    duru_result result = rules->result(setup, &next->position);
    duru_reason reason = result == DURU_UNFINISHED ? DURU_REASON_NONE : rules->board_reason;
    if (effect == PLY_ENDLESS) {
        result = side_wins(rules->turn(&next->position));
        reason = DURU_REASON_ENDLESS_MOVE;
    } else if (effect == PLY_REPEATABLE &&
               history_occurrences(before, &next->position) + 1 == DRAWING_OCCURRENCE) {
        result = DURU_DRAWN;
        reason = DURU_REASON_REPETITION;
    }
    next->result = (uint8_t)result;
    next->reason = (uint8_t)reason;
}

/* Works out the moment after a legal move, and writes its events over the last move's. */
static moment moment_after(duru_game *game, const duru_move *move, int face) {
    const moment *now = game_now(game);
    moment next = {.position = now->position,
                   .move = (uint8_t)game_move_number(move),
                   .face = (uint8_t)face,
                   .throws = now->throws + (face != 0)};
    text_buffer played = text_over(next.played, sizeof next.played);
    text_append(&played, move->text);
    if (face) {
        text_append_char(&played, ':');
        text_append_number(&played, (uint64_t)face);
    }
    event_log_clear(&game->log);
    ply_effect effect =
        game->rules->advance(&game->setup, &next.position, next.move, face, &game->log);
    next.quiet_plies = effect == PLY_PLAIN ? 0 : now->quiet_plies + 1;
    game_judge(game->rules, &game->setup, &game->history, effect, &next);
    end_events(&game->log, &next);
    return next;
}

static duru_status play_legal(duru_game *game, const duru_move *move, int face, duru_error *error) {
    if (game->history.ply == DURU_MAX_PLIES) {
        return FAIL(error, DURU_BAD_INPUT, "a game may not be longer than %d plies",
                    DURU_MAX_PLIES);
    }
    if (!history_make_room(&game->history)) {
        return FAIL_NO_MEMORY(error);
    }
    moment next = moment_after(game, move, face);
    if (game->log.failed) {
        game_refresh_events(game);
        return FAIL_NO_MEMORY(error);
    }
    history_add(&game->history, &next);
    game->declared = DURU_UNFINISHED;
    game_refresh_view(game);
    return DURU_OK;
}

static int throw_die(uint64_t seed, uint32_t throws_before) {
    const uint64_t for_dice = (uint64_t)0xd1ce << 32;
    random_stream random = random_from(seed, for_dice + throws_before);
    return 1 + (int)random_below(&random, DURU_DIE_FACES);
}

/* With no seed, a die that is needed must be in the text. */
static duru_status play_text(duru_game *game, const char *text, const uint64_t *seed,
                             duru_error *error) {
    const duru_move *move = NULL;
    int face = 0;
    duru_status status = duru_game_find_move(game, text, &move, &face, error);
    if (status != DURU_OK) {
        return status;
    }
    if (move->needs_die && !face) {
        if (!seed) {
            return FAIL(error, DURU_BAD_INPUT,
                        "%s's move %s throws the die, so it needs the face, as in %s:4",
                        side_name(duru_game_turn(game)), move->text, move->text);
        }
        face = throw_die(*seed, game_now(game)->throws);
    }
    return play_legal(game, move, face, error);
}

duru_status duru_game_play(duru_game *game, const char *text, duru_error *error) {
    REQUIRE(game, error);
    return play_text(game, text, NULL, error);
}

duru_status duru_game_play_seeded(duru_game *game, const char *text, uint64_t seed,
                                  duru_error *error) {
    REQUIRE(game, error);
    return play_text(game, text, &seed, error);
}

const char *game_result_words(duru_result result) {
    switch (result) {
    case DURU_SOUTH_WON: return "South has won";
    case DURU_NORTH_WON: return "North has won";
    case DURU_DRAWN: return "it is drawn";
    default: return "it is unfinished";
    }
}

duru_status duru_game_declare(duru_game *game, duru_result result, duru_error *error) {
    REQUIRE(game, error);
    const duru_result standing = duru_game_result(game);
    if ((unsigned)result > DURU_DRAWN) {
        return FAIL(error, DURU_BAD_INPUT, "%d is not a result", (int)result);
    }
    if (result == standing) {
        return DURU_OK;
    }
    if (standing != DURU_UNFINISHED) {
        return FAIL(error, DURU_BAD_INPUT, "the result says that %s, but the game is over and %s",
                    game_result_words(result), game_result_words(standing));
    }
    game->history.length = game->history.ply;
    game->declared = result;
    game->declared_stands = true;
    game_refresh_view(game);
    return DURU_OK;
}

bool duru_game_undo(duru_game *game) {
    if (!game) {
        return false;
    }
    if (game->declared_stands) {
        game->declared_stands = false;
    } else if (game->history.ply > 0) {
        history_undo(&game->history);
        game_refresh_events(game);
    } else {
        return false;
    }
    game_refresh_view(game);
    return true;
}

bool duru_game_redo(duru_game *game) {
    if (!game) {
        return false;
    }
    if (game->history.ply < game->history.length) {
        history_redo(&game->history);
        game_refresh_events(game);
    } else if (game->declared != DURU_UNFINISHED && !game->declared_stands) {
        game->declared_stands = true;
    } else {
        return false;
    }
    game_refresh_view(game);
    return true;
}
