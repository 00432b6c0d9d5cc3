/* A game's moves as they were written. They are played only once all are read, so that a game that
 * fails can be tried again from another start, or under other rules. */
#ifndef CORE_RECORD_MOVETEXT_H
#define CORE_RECORD_MOVETEXT_H

#include "base/text.h"
#include "duru/game.h"

typedef struct {
    text_buffer *words; /* each move's line, as a uint64_t, and then its text with a NUL */
    size_t count;
    duru_result result;
    uint64_t result_line;
} movetext;

void movetext_add(movetext *moves, const char *text, uint64_t line);

/* Plays the moves and declares the result. After a failure `*line` is where that is written. */
duru_status movetext_play(const movetext *moves, duru_game *game, uint64_t *line,
                          duru_error *error);

/* The game that they make, for the caller to free; NULL if they make none. */
duru_game *movetext_try(const movetext *moves, const char *spec, const char *position);

/* The moves have failed in `game`. If a usual house rule makes them legal, `error` will say so. */
void movetext_suggest_rules(const movetext *moves, const duru_game *game, duru_error *error);

#endif
