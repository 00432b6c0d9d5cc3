/* A Kalah position with its sides named: its text, its result, and a move's events. Once its game
 * is over, the leftovers are in the stores. */
#ifndef GAMES_KALAH_RULES_POSITION_H
#define GAMES_KALAH_RULES_POSITION_H

#include "core/notation.h"
#include "core/state.h"
#include "games/kalah/rules/wide.h"

typedef struct {
    kalah_wide_board board; /* as `turn` sees it */
    duru_side turn;
} kalah_position;

static inline int kalah_row_of(const kalah_position *position, duru_side side) {
    return side == position->turn ? KALAH_MOVER : KALAH_OTHER;
}

/* As the side to move sees it. sowing.h narrows it to a vector, where it fits. */
static inline const kalah_wide_board *game_kalah_board(const duru_game *game) {
    return &((const kalah_position *)game_position_at(game, 0))->board;
}

kalah_position kalah_start(const game_spec *spec);

/* Reading sets the spec's pits, unless it names others, which is an error. */
duru_status kalah_read(const char *text, game_spec *spec, kalah_position *position,
                       duru_error *error);
/* As a ruleset's `translate`. */
duru_status kalah_translate(const char *text, const game_spec *spec, text_buffer *ours,
                            text_buffer *note, duru_error *error);
void kalah_write(int pits, const kalah_position *position, char text[DURU_POSITION_SIZE]);

duru_result kalah_result(const kalah_wide_rules *rules, const kalah_position *position);

/* These two add their events to `log` unless that is NULL. The first stores the leftovers if the
 * game is over; the second plays a legal move, and then does the same. */
void kalah_settle(const kalah_wide_rules *rules, kalah_position *position, event_log *log);
void kalah_advance(const kalah_wide_rules *rules, kalah_position *position, int pit,
                   event_log *log);

extern const ruleset kalah_ruleset;

#endif
