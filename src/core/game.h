/* What a duru_game holds. Only src/core looks inside; the rest of the library has state.h. */
#ifndef CORE_GAME_H
#define CORE_GAME_H

#include "base/error.h"
#include "core/history.h"

/* The present position, in the forms that the public API hands out. */
typedef struct {
    char position[DURU_POSITION_SIZE];
    duru_move moves[GAME_MAX_HOLES];
    size_t move_count;
    char stacks[GAME_MAX_CARDS + 2 * GAME_MAX_HOLES]; /* end to end, each with its NUL */
    int stack_at[2][GAME_MAX_HOLES];                  /* in `stacks`; -1 for a hole that is gone */
} game_view;

struct duru_game {
    const ruleset *rules;
    game_setup setup;
    char spec[DURU_LONG_SPEC_SIZE];
    char start[DURU_POSITION_SIZE];    /* "" for the spec's own */
    char note[3 * DURU_POSITION_SIZE]; /* "" for none */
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

/* Gives `next` its result and reason. The ply that led to it is not yet in `before`. */
void game_judge(const ruleset *rules, const game_setup *setup, const game_history *before,
                ply_effect effect, moment *next);

/* "South has won", "North has won", "it is drawn" or "it is unfinished". */
const char *game_result_words(duru_result result);

#endif
