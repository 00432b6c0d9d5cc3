/* A game's rules behind one set of functions, so that history and moves are written once. This is
 * the slow road, taken once a ply: searches and solvers use each game's own functions. */
#ifndef CORE_RULESET_H
#define CORE_RULESET_H

#include "base/text.h"
#include "core/events.h"
#include "core/spec.h"

/* A move is a number: its hole, or GAME_PASS. */
enum { GAME_MAX_HOLES = 16, GAME_PASS = GAME_MAX_HOLES, GAME_MAX_CARDS = 72 };

/* Room for a game's own types, which only its own folder sees. */
typedef struct {
    _Alignas(16) unsigned char bytes[112];
} game_position;

typedef struct {
    game_spec spec;
    _Alignas(16) unsigned char rules[10240]; /* what `prepare` works out from the spec */
} game_setup;

/* What a move did that the position after it does not show. */
typedef enum { PLY_PLAIN, PLY_REPEATABLE, PLY_ENDLESS } ply_effect;

typedef struct {
    duru_reason board_reason; /* why a game has ended, if its board shows that it has */
    /* If the third repetition draws, the leading bytes in which positions differ, which are a
     * multiple of 4; otherwise 0. */
    size_t repetition_bytes;
    bool has_pass;

    /* If other programs' positions are accepted: writes `text` as `ours` if it is one of them, and
     * in `note` how it was read, if it could have meant something else. */
    duru_status (*translate)(const char *text, const game_spec *spec, text_buffer *ours,
                             text_buffer *note, duru_error *error);
    /* Reading may change the spec's size; `prepare`, if there is one, then fills in the setup. */
    duru_status (*read)(const char *text, game_spec *spec, game_position *position,
                        duru_error *error);
    void (*prepare)(game_setup *setup);
    void (*start)(const game_setup *setup, game_position *position);
    void (*write)(const game_setup *setup, const game_position *position, char *text);

    int (*holes)(const game_setup *setup);
    int (*count)(const game_position *position, duru_side side, int hole);
    /* In a game of cards: spells a hole's stack, or returns false if the hole is gone. */
    bool (*stack)(const game_position *position, duru_side side, int hole, char *letters);
    duru_side (*turn)(const game_position *position);
    duru_result (*result)(const game_setup *setup, const game_position *position);

    /* For an unfinished position: the legal moves, a bit each. */
    uint32_t (*moves)(const game_setup *setup, const game_position *position);
    /* If a move can need the die or be endless: marks one that does. */
    void (*foresee)(const game_setup *setup, const game_position *position, duru_move *move);
    /* If a move can be illegal for a better reason than an empty hole: gives the reason. */
    void (*why_not)(const game_setup *setup, const game_position *position, int move,
                    text_buffer *out);
    /* `log` may be NULL. */
    ply_effect (*advance)(const game_setup *setup, game_position *position, int move, int face,
                          event_log *log);

    /* If the game has a faster way than perft_count's own. */
    uint64_t (*perft)(const duru_game *game, int depth, int threads);
} ruleset;

#endif
