#include "game/state.h"

#include "game/game.h"

const game_spec *game_settings(const duru_game *game) {
    return &game->setup.spec;
}

const hawalis_rules *game_hawalis_rules(const duru_game *game) {
    return &game->setup.hawalis;
}

hawalis_board game_hawalis_board(const duru_game *game) {
    return game_hawalis_earlier(game, 0);
}

size_t game_hawalis_quiet_plies(const duru_game *game) {
    return game_now(game)->quiet_plies;
}

hawalis_board game_hawalis_earlier(const duru_game *game, size_t plies_ago) {
    return (game_now(game) - plies_ago)->position.hawalis.board;
}

const kalah_wide_board *game_kalah_board(const duru_game *game) {
    return &game_now(game)->position.kalah.board;
}

const kalawacki_position *game_kalawacki_position(const duru_game *game) {
    return &game_now(game)->position.kalawacki;
}

const char *game_move_name(duru_kind kind, duru_side side, int number) {
    return kind == DURU_HAWALIS ? hawalis_move_name(side, number) : notation_pit_name(number);
}
