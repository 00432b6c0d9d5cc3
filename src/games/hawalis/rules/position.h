/* A Hawalis position with its sides named: its text, its result, and a move's events. */
#ifndef GAMES_HAWALIS_RULES_POSITION_H
#define GAMES_HAWALIS_RULES_POSITION_H

#include "core/notation.h"
#include "core/state.h"
#include "games/hawalis/rules/sowing.h"

enum { HAWALIS_ENDLESS_LAPS_SHOWN = 8 }; /* the laps of an endless move that give events */

typedef struct {
    hawalis_board board; /* as `turn` sees it */
    duru_side turn;
} hawalis_position;

static inline hawalis_side hawalis_side_of(const hawalis_position *position, duru_side side) {
    return side == position->turn ? position->board.mover : position->board.other;
}

/* Reading sets the spec's columns, unless it names others, which is an error. */
duru_status hawalis_read(const char *text, game_spec *spec, hawalis_position *position,
                         duru_error *error);
void hawalis_write(int columns, const hawalis_position *position, char text[DURU_POSITION_SIZE]);

static inline const char *hawalis_move_name(duru_side side, int move) {
    return notation_letter_name(side, move);
}

static inline const hawalis_rules *game_hawalis_rules(const duru_game *game) {
    return game_prepared_rules(game);
}

/* The board `plies_ago`, from 0 to duru_game_ply, as the side then to move saw it. */
static inline hawalis_board game_hawalis_earlier(const duru_game *game, size_t plies_ago) {
    return ((const hawalis_position *)game_position_at(game, plies_ago))->board;
}

static inline hawalis_board game_hawalis_board(const duru_game *game) {
    return game_hawalis_earlier(game, 0);
}

/* What the board alone shows: a side with no counters has lost. */
duru_result hawalis_result(const hawalis_position *position);

/* Plays a legal move, and adds its events to `log` unless that is NULL. Returns how many counters
 * it took, or HAWALIS_ENDLESS, after which only the turn has changed. */
int hawalis_advance(const hawalis_rules *rules, hawalis_position *position, int move,
                    event_log *log);

extern const ruleset hawalis_ruleset;

#endif
