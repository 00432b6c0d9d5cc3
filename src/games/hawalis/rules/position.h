/* A Hawalis position with its sides named: its text, its result, and a move's events. */
#ifndef GAMES_HAWALIS_RULES_POSITION_H
#define GAMES_HAWALIS_RULES_POSITION_H

#include "core/events.h"
#include "core/notation.h"
#include "core/spec.h"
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

/* "k" for South, "K" for North, or "pass". */
const char *hawalis_move_name(duru_side side, int move);

/* What the board alone shows: a side with no counters has lost. */
duru_result hawalis_result(const hawalis_position *position);

/* Plays a legal move, and adds its events to `log` unless that is NULL. Returns how many counters
 * it took, or HAWALIS_ENDLESS, after which only the turn has changed. */
int hawalis_advance(const hawalis_rules *rules, hawalis_position *position, int move,
                    event_log *log);

#endif
