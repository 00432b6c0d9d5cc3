/* A game in progress, the same for Hawalis, Kalah and Kalawacki: its position, legal moves,
 * history and result. Specs, positions and moves are text, as docs/notation.md describes.
 *
 * Text and events returned by a game stay valid until that game is changed or freed. A call that
 * fails leaves the game as it was. An index out of range gives NULL, and a hole that the board
 * lacks gives 0 or "". */
#ifndef DURU_GAME_H
#define DURU_GAME_H

#include "duru/event.h"

typedef struct duru_game duru_game;

typedef enum duru_kind { DURU_HAWALIS = 0, DURU_KALAH = 1, DURU_KALAWACKI = 2 } duru_kind;

typedef enum duru_result {
    DURU_UNFINISHED = 0,
    DURU_SOUTH_WON = 1,
    DURU_NORTH_WON = 2,
    DURU_DRAWN = 3,
} duru_result;

typedef enum duru_reason {
    DURU_REASON_NONE = 0,
    DURU_REASON_NO_COUNTERS = 1,
    DURU_REASON_ENDLESS_MOVE = 2,
    DURU_REASON_REPETITION = 3,
    DURU_REASON_EMPTY_ROW = 4,
    DURU_REASON_RECORDED = 5, /* a resignation or agreement, on an unfinished board */
} duru_reason;

enum {
    DURU_MAX_PLIES = 1000000, /* a longer game is refused */
    DURU_MAX_PERFT_DEPTH = 100,
    DURU_DIE_FACES = 6,
    DURU_MOVE_SIZE = 8,         /* holds any move, with its die and final NUL */
    DURU_SPEC_SIZE = 96,        /* holds any spec that changes no Kalawacki throw */
    DURU_LONG_SPEC_SIZE = 1024, /* holds any spec */
    DURU_POSITION_SIZE = 128,   /* holds any position that the library writes */
};

/* Starts a game from `position`, or from the spec's own start if that is NULL. */
DURU_API duru_status duru_game_new(const char *spec, const char *position, duru_game **game,
                                   duru_error *error);
DURU_API duru_status duru_game_copy(const duru_game *game, duru_game **copy, duru_error *error);
DURU_API void duru_game_free(duru_game *game);

/* Writes the spec of Kalawacki with the shuffled layout that `seed` picks. */
DURU_API void duru_shuffled_spec(uint64_t seed, char spec[DURU_SPEC_SIZE]);

/* --- How it was set up --- */

DURU_API duru_kind duru_game_kind(const duru_game *game);
/* The spec in its clean form: lower case but for a layout, without settings that are at their
 * default, and with the size that its position has set. */
DURU_API const char *duru_game_spec(const duru_game *game);
/* The position it began from, or NULL if that is the spec's own start. */
DURU_API const char *duru_game_start(const duru_game *game);
/* How that position was read, in English, if it set the size of the board or came in another
 * program's order; otherwise NULL. Show it to whoever typed the position. */
DURU_API const char *duru_game_note(const duru_game *game);

/* --- How it stands --- */

DURU_API const char *duru_game_position(const duru_game *game);
DURU_API duru_side duru_game_turn(const duru_game *game);
DURU_API duru_result duru_game_result(const duru_game *game);
DURU_API duru_reason duru_game_reason(const duru_game *game);

/* Holes on one side, not counting the store. */
DURU_API int duru_game_holes(const duru_game *game);
/* What a hole or DURU_STORE holds. Hawalis has no stores, and gives 0 for them. */
DURU_API int duru_game_count(const duru_game *game, duru_side side, int hole);
/* Kalawacki: an ambo's cards, bottom first, or NULL if it is vaporised. Otherwise "". */
DURU_API const char *duru_game_stack(const duru_game *game, duru_side side, int hole);
/* The hole's name, which is also the move that lifts it: "k", "K" or "3". */
DURU_API const char *duru_game_hole_name(const duru_game *game, duru_side side, int hole);

/* --- Moves --- */

typedef struct duru_move {
    char text[DURU_MOVE_SIZE]; /* clean, and without the die */
    int hole;                  /* -1 for a pass */
    bool needs_die;
    bool endless; /* legal, and loses at once */
} duru_move;

/* The legal moves, in sowing order. A finished game has none. */
DURU_API size_t duru_game_move_count(const duru_game *game);
DURU_API const duru_move *duru_game_move(const duru_game *game, size_t index);

/* Finds the legal move that `text` names, or says why there is none. The die may be left out:
 * `*face` (if not NULL) gets the one given, or 0. */
DURU_API duru_status duru_game_find_move(const duru_game *game, const char *text,
                                         const duru_move **move, int *face, duru_error *error);

/* Plays a move, with its die if it needs one ("3:5"), and forgets what could have been redone. */
DURU_API duru_status duru_game_play(duru_game *game, const char *text, duru_error *error);

/* As duru_game_play, but a die that is needed and not given is thrown from `seed`. The face
 * depends only on the seed and on how many throws came before, so undoing never rerolls. */
DURU_API duru_status duru_game_play_seeded(duru_game *game, const char *text, uint64_t seed,
                                           duru_error *error);

/* Ends an unfinished game with the reason DURU_REASON_RECORDED. On a finished game, or with
 * DURU_UNFINISHED, it only checks that the result agrees. */
DURU_API duru_status duru_game_declare(duru_game *game, duru_result result, duru_error *error);

/* --- History --- */

/* Undo takes back a declared result if there is one, else a ply, and redo puts them back. False if
 * there is nothing to do. */
DURU_API bool duru_game_undo(duru_game *game);
DURU_API bool duru_game_redo(duru_game *game);
/* Plies played so far, and that with those that can be redone. */
DURU_API size_t duru_game_ply(const duru_game *game);
DURU_API size_t duru_game_length(const duru_game *game);
/* For a ply below duru_game_length: its move, with the die, and who made it. */
DURU_API const char *duru_game_played(const duru_game *game, size_t ply);
DURU_API duru_side duru_game_played_by(const duru_game *game, size_t ply);

/* The last move's events; none before the first move. An endless move gives only its first laps. */
DURU_API size_t duru_game_event_count(const duru_game *game);
DURU_API const duru_event *duru_game_event(const duru_game *game, size_t index);

/* --- Counting --- */

/* Counts the sequences of exactly `depth` moves from here, on `threads` threads (0: all cores).
 * Each face of the die counts, repetition is ignored, and nothing follows a finished game. */
DURU_API duru_status duru_perft(const duru_game *game, int depth, int threads, uint64_t *nodes,
                                duru_error *error);

#endif
