#include "core/state.h"

#include "core/game.h"
#include "core/notation.h"
#include "core/sides.h"

const game_spec *game_settings(const duru_game *game) {
    return &game->setup.spec;
}

const void *game_prepared_rules(const duru_game *game) {
    return game->setup.rules;
}

const void *game_position_at(const duru_game *game, size_t plies_ago) {
    return &(game_now(game) - plies_ago)->position;
}

size_t game_quiet_plies(const duru_game *game) {
    return game_now(game)->quiet_plies;
}

const char *game_move_name(duru_kind kind, duru_side side, int number) {
    return descriptor_for(kind)->lettered ? notation_letter_name(side, number)
                                          : notation_pit_name(number);
}

const duru_move *game_legal_move(const duru_game *game, int number) {
    for (size_t i = 0; i < game->view.move_count; i++) {
        if (game_move_number(&game->view.moves[i]) == number) {
            return &game->view.moves[i];
        }
    }
    return NULL;
}

duru_value game_final_value(const duru_game *game) {
    const duru_result result = duru_game_result(game);
    if (result == DURU_DRAWN) {
        return DURU_DRAW;
    }
    return result == side_wins(duru_game_turn(game)) ? DURU_WIN : DURU_LOSS;
}

void game_go_to_ply(duru_game *game, size_t ply) {
    while (duru_game_ply(game) > ply) {
        duru_game_undo(game);
    }
    while (duru_game_ply(game) < ply) {
        duru_game_redo(game);
    }
}

size_t game_name_line(duru_game *game, const uint8_t *moves, size_t count, const char **names) {
    const size_t ply = duru_game_ply(game);
    size_t named = 0;
    while (named < count && game_legal_move(game, moves[named])) {
        const char *name = game_move_name(duru_game_kind(game), duru_game_turn(game), moves[named]);
        names[named++] = name;
        if (named < count && duru_game_play(game, name, NULL) != DURU_OK) {
            break;
        }
    }
    game_go_to_ply(game, ply);
    return named;
}
