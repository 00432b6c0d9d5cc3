/* A game's insides, for the parts of the library that compute with positions. Pointers stay valid
 * until the game is changed or freed. */
#ifndef CORE_STATE_H
#define CORE_STATE_H

#include "core/descriptor.h"

/* The kind and the settings, with the columns or pits that the position has set. */
const game_spec *game_settings(const duru_game *game);

/* For a game's own folder to give their types: what its ruleset prepared, and the position
 * `plies_ago`, from 0 to duru_game_ply. */
const void *game_prepared_rules(const duru_game *game);
const void *game_position_at(const duru_game *game, size_t plies_ago);
/* The plies since the last that was not PLY_REPEATABLE: no position before them can recur. */
size_t game_quiet_plies(const duru_game *game);

/* A move's number is its hole, or GAME_PASS. Its name is its text without the die, and is a
 * constant. duru_game_find_move goes from text to a duru_move. */
const char *game_move_name(duru_kind kind, duru_side side, int number);

static inline int game_move_number(const duru_move *move) {
    return move->hole < 0 ? GAME_PASS : move->hole;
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
