/* A Kalawacki position as players see it: its text, its result, and a move's events. Once its game
 * is over, the leftovers are in the kalahas. */
#ifndef GAMES_KALAWACKI_RULES_POSITION_H
#define GAMES_KALAWACKI_RULES_POSITION_H

#include "core/notation.h"
#include "core/state.h"
#include "games/kalawacki/rules/sowing.h"

static inline const kalawacki_position *game_kalawacki_position(const duru_game *game) {
    return game_position_at(game, 0);
}

static inline const kalawacki_rules *game_kalawacki_rules(const duru_game *game) {
    return game_prepared_rules(game);
}

kalawacki_position kalawacki_start(const game_spec *spec);
/* One random order of the six kinds, for both sides. */
void kalawacki_shuffle_layout(random_stream *random, char layout[SPEC_LAYOUT_LENGTH + 1]);

/* The leftovers of a finished game are left for kalawacki_settle. */
duru_status kalawacki_read(const char *text, kalawacki_position *position, duru_error *error);
void kalawacki_write(const kalawacki_position *position, char text[DURU_POSITION_SIZE]);

duru_result kalawacki_result(const kalawacki_rules *rules, const kalawacki_position *position);

/* These two add their events to `log` unless that is NULL. The first stores the leftovers if the
 * game is over; the second plays a legal move, with `face` if it throws, and then does the same. */
void kalawacki_settle(const kalawacki_rules *rules, kalawacki_position *position, event_log *log);
void kalawacki_advance(const kalawacki_rules *rules, kalawacki_position *position, int hole,
                       int face, event_log *log);

extern const ruleset kalawacki_ruleset;

#endif
