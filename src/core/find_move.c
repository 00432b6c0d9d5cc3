/* From a move as it is typed to a legal move, or to the reason why it is none. */
#include "base/number.h"
#include "base/typed.h"
#include "core/game.h"
#include "core/sides.h"

#include <string.h>

enum { LONGEST_MOVE = 31 };

/* Other programs count from 0, or straight round the board. */
static duru_status refuse_number(const duru_game *game, const char *name, duru_error *error) {
    const int holes = duru_game_holes(game);
    const char *hole = descriptor_of(game)->info.hole;
    int number = 0;
    if (!number_read_int(name, 0, 2 * holes + 1, &number)) {
        return FAIL(error, DURU_BAD_INPUT, "\"%s\" is not a move: the %ss are numbered 1 to %d",
                    name, hole, holes);
    }
    return FAIL(error, DURU_BAD_INPUT,
                "\"%s\" is not a move: the %ss are numbered 1 to %d. Is it numbered %s? Here each "
                "player counts their own row, and their first %s is 1",
                name, hole, holes, number ? "round the board" : "from 0", hole);
}

static duru_status read_hole(const duru_game *game, const char *name, int *number,
                             duru_error *error) {
    const int holes = duru_game_holes(game);
    if (!descriptor_of(game)->lettered) {
        if (!number_read_int(name, 1, holes, number)) {
            return refuse_number(game, name, error);
        }
        --*number;
    } else if (strcmp(name, "pass") == 0) {
        *number = GAME_PASS;
    } else if (name[0] >= 'a' && name[0] < 'a' + holes && !name[1]) {
        *number = name[0] - 'a';
    } else {
        return FAIL(error, DURU_BAD_INPUT, "\"%s\" is not a move: the holes are lettered %s to %s",
                    name, duru_game_hole_name(game, duru_game_turn(game), 0),
                    duru_game_hole_name(game, duru_game_turn(game), holes - 1));
    }
    return DURU_OK;
}

static duru_status read_die(const duru_game *game, const duru_move *move, const char *die,
                            int *face, duru_error *error) {
    if (!kind_has_die(duru_game_kind(game))) {
        return FAIL(error, DURU_BAD_INPUT, "\"%s:%s\" is not a move: %s has no die", move->text,
                    die, spec_kind_name(duru_game_kind(game)));
    }
    if (!number_read_int(die, 1, DURU_DIE_FACES, face)) {
        return FAIL(error, DURU_BAD_INPUT, "\"%s:%s\" is not a move: a die shows 1 to %d",
                    move->text, die, DURU_DIE_FACES);
    }
    if (!move->needs_die) {
        return FAIL(error, DURU_BAD_INPUT,
                    "%s cannot play %s:%s: its last card goes to the kalaha, so no die is thrown",
                    side_name(duru_game_turn(game)), move->text, die);
    }
    return DURU_OK;
}

static duru_status refuse(const duru_game *game, int number, duru_error *error) {
    const duru_side mover = duru_game_turn(game);
    char reason[128];
    text_buffer out = text_over(reason, sizeof reason);
    if (game->rules->why_not) {
        game->rules->why_not(&game->setup, &game_now(game)->position, number, &out);
    }
    if (out.length == 0) {
        text_printf(&out, "that %s is empty", descriptor_of(game)->info.hole);
    }
    return FAIL(error, DURU_BAD_INPUT, "%s cannot play %s: %s", side_name(mover),
                game_move_name(duru_game_kind(game), mover, number), reason);
}

duru_status duru_game_find_move(const duru_game *game, const char *text, const duru_move **move,
                                int *face, duru_error *error) {
    REQUIRE(game, error);
    char plain[LONGEST_MOVE + 1];
    if (!typed_normalise(text ? text : "", plain, sizeof plain)) {
        return FAIL(error, DURU_BAD_INPUT, "\"%s...\" is too long to be a move", plain);
    }
    if (duru_game_result(game) != DURU_UNFINISHED) {
        return FAIL(error, DURU_BAD_INPUT, "\"%s\" cannot be played: the game is over, and %s",
                    plain, game_result_words(duru_game_result(game)));
    }
    char *die = plain;
    int number = 0;
    duru_status status = read_hole(game, typed_split(&die, ':'), &number, error);
    if (status != DURU_OK) {
        return status;
    }
    const duru_move *found = game_legal_move(game, number);
    if (!found) {
        return refuse(game, number, error);
    }
    int thrown = 0;
    status = die ? read_die(game, found, die + (*die == ' '), &thrown, error) : DURU_OK;
    if (status == DURU_OK && move) {
        *move = found;
    }
    if (status == DURU_OK && face) {
        *face = thrown;
    }
    return status;
}
