/* The three games behind one set of functions, so that history and moves are written once. This is
 * the slow road, taken once a ply: search and perft use each game's own functions. */
#ifndef CORE_DESCRIPTOR_H
#define CORE_DESCRIPTOR_H

#include "core/state.h"

enum { GAME_MAX_MOVES = HAWALIS_MAX_HOLES };

typedef struct {
    game_spec spec;
    union {
        hawalis_rules hawalis;
        kalah_wide_rules kalah;
    };
} game_setup;

typedef union {
    hawalis_position hawalis;
    kalah_position kalah;
    kalawacki_position kalawacki;
} game_position;

/* What a move did that the position after it does not show. */
typedef enum { PLY_PLAIN, PLY_REPEATABLE, PLY_ENDLESS } ply_effect;

/* A move is a number, as in state.h. */
typedef struct {
    duru_reason board_reason; /* why a game has ended, if its board shows that it has */

    /* Reading may change the spec's size; `prepare` then fills in the rest of the setup. */
    duru_status (*read)(const char *text, game_spec *spec, game_position *position,
                        duru_error *error);
    void (*prepare)(game_setup *setup);
    game_position (*start)(const game_setup *setup);
    void (*write)(const game_setup *setup, const game_position *position, char *text);

    int (*holes)(const game_setup *setup);
    int (*count)(const game_position *position, duru_side side, int hole);
    duru_side (*turn)(const game_position *position);
    duru_result (*result)(const game_setup *setup, const game_position *position);

    /* For an unfinished position: the legal moves, a bit each, and what there is to say of one. */
    uint32_t (*moves)(const game_setup *setup, const game_position *position);
    duru_move (*foresee)(const game_setup *setup, const game_position *position, int move);
    /* Says why a move that is not among them is not. */
    void (*why_not)(const game_setup *setup, const game_position *position, int move,
                    text_buffer *out);
    /* `log` may be NULL. */
    ply_effect (*advance)(const game_setup *setup, game_position *position, int move, int face,
                          event_log *log);
} ruleset;

extern const ruleset hawalis_ruleset, kalah_ruleset, kalawacki_ruleset;

#endif
