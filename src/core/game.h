/* What a duru_game holds. Only src/game looks inside; the rest of the library has state.h. */
#ifndef CORE_GAME_H
#define CORE_GAME_H

#include "core/history.h"

/* The present position, in the forms that the public API hands out. */
typedef struct {
    char position[DURU_POSITION_SIZE];
    duru_move moves[GAME_MAX_MOVES];
    size_t move_count;
    char stacks[KALAWACKI_MAX_CARDS + KALAWACKI_AMBOS]; /* end to end, each with its NUL */
} game_view;

struct duru_game {
    const ruleset *rules;
    game_setup setup;
    char spec[DURU_SPEC_SIZE];
    char start[DURU_POSITION_SIZE]; /* "" for the spec's own */
    game_history history;
    duru_result declared; /* after the last ply of the history */
    bool declared_stands; /* false once it has been undone */
    game_view view;
    event_log log; /* always has room for any ply of the history */
};

static inline const moment *game_now(const duru_game *game) {
    return &game->history.moments[game->history.ply];
}

/* Bring the view, and the log, up to date with the history. */
void game_refresh_view(duru_game *game);
void game_refresh_events(duru_game *game);

/* "South has won", "North has won", "it is drawn" or "it is unfinished". */
const char *game_result_words(duru_result result);

#endif
