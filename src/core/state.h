/* A game's typed insides, for the parts of the library that compute with positions. Pointers stay
 * valid until the game is changed or freed. Ask only for the game's own kind. */
#ifndef CORE_STATE_H
#define CORE_STATE_H

#include "core/spec.h"
#include "duru/game.h"
#include "games/hawalis/rules/position.h"
#include "games/kalah/rules/position.h"
#include "games/kalawacki/rules/position.h"

/* The kind and the settings, with the columns or pits that the position has set. */
const game_spec *game_settings(const duru_game *game);

const hawalis_rules *game_hawalis_rules(const duru_game *game);
/* As the side to move sees it. */
hawalis_board game_hawalis_board(const duru_game *game);
/* The plies since the last capture or the start: no position before them can recur. */
size_t game_hawalis_quiet_plies(const duru_game *game);
/* The board `plies_ago`, from 0 to duru_game_ply, as the side then to move saw it. */
hawalis_board game_hawalis_earlier(const duru_game *game, size_t plies_ago);

/* As the side to move sees it. games/kalah/rules/sowing.h narrows it to a vector, where it fits. */
const kalah_wide_board *game_kalah_board(const duru_game *game);

const kalawacki_position *game_kalawacki_position(const duru_game *game);

/* A move's number is its hole, or HAWALIS_PASS. Its name is its text without the die, and is a
 * constant. duru_game_find_move goes from text to a duru_move. */
const char *game_move_name(duru_kind kind, duru_side side, int number);

static inline int game_move_number(const duru_move *move) {
    return move->hole < 0 ? HAWALIS_PASS : move->hole;
}

/* The legal move of this number, or NULL. */
const duru_move *game_legal_move(const duru_game *game, int number);

/* A finished game's result, for the side that would be to move. */
duru_value game_final_value(const duru_game *game);

/* Undoes or redoes moves. `ply` is at most duru_game_length. */
void game_go_to_ply(duru_game *game, size_t ply);

/* Names up to `count` moves by playing them, takes them back, and returns how many it named. A line
 * is cut after a move that throws the die, and before one that cannot be played. */
size_t game_name_line(duru_game *game, const uint8_t *moves, size_t count, const char **names);

#endif
