/* Games in words: the names that JSON uses, and plain English for people. The names hold for good;
 * the English may be reworded. All of it is ASCII, and a value out of range gives NULL. */
#ifndef DURU_WORDS_H
#define DURU_WORDS_H

#include "duru/game.h"

/* --- Names --- */

/* "hawalis", "kalah" or "kalawacki". */
DURU_API const char *duru_kind_name(duru_kind kind);
/* "south" or "north". */
DURU_API const char *duru_side_name(duru_side side);
/* "south", "north" or "draw"; NULL for DURU_UNFINISHED. */
DURU_API const char *duru_result_name(duru_result result);
/* "win", "draw" or "loss"; NULL for DURU_UNKNOWN. */
DURU_API const char *duru_value_name(duru_value value);
/* Such as "no-counters"; NULL for DURU_REASON_NONE. */
DURU_API const char *duru_reason_name(duru_reason reason);
/* Such as "lift" or "move-again". */
DURU_API const char *duru_event_name(duru_event_type type);

/* --- English --- */

enum { DURU_WORDS_SIZE = 1024 }; /* holds anything that the next two write */

/* These write one line with no final full stop, and return `text`. It is cut short if `size`, which
 * is at least 1, is too small.
 *
 * What the last move did, or "" before the first: "k: 1 round in 5 laps, ends in k, takes K and D,
 * 4 counters". */
DURU_API const char *duru_game_explain(const duru_game *game, char *text, size_t size);
/* How the game ended, or "" if it has not: "South wins: North has no counters left". */
DURU_API const char *duru_game_explain_result(const duru_game *game, char *text, size_t size);

/* Kalawacki's characters, by their letters. */
#define DURU_CARDS "SCDHUO"

/* 'S' is "soldier". */
DURU_API const char *duru_card_name(char card);
/* What a character does on a face from 1 to 6, worded to follow its name: "does nothing". The
 * first is for the default rules, and the second for a game's own. */
DURU_API const char *duru_card_action(char card, int face);
DURU_API const char *duru_game_card_action(const duru_game *game, char card, int face);

#endif
