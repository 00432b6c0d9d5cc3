/* The computer player that a command line asks for. */
#ifndef CLI_SETUP_ENGINE_H
#define CLI_SETUP_ENGINE_H

#include "cli/command.h"
#include "duru/engine.h"

/* An engine with the call's threads, memory, seed and tables, at `level`, or at "max" if that is
 * NULL. */
duru_status cli_make_engine(const cli_call *call, const char *level, duru_engine **engine,
                            duru_error *error);

/* Frees it, and warns if it met a faulty table file. NULL is allowed. */
void cli_free_engine(duru_engine *engine);

/* Chooses a move, which duru_engine_best then gives. Level "max" thinks for up to `seconds`, or
 * longer rather than let a win slip, and the others until their budget is spent. */
duru_status cli_choose_move(duru_engine *engine, const duru_game *game, double seconds,
                            duru_error *error);

/* duru_engine_stop, for cli_catch_interrupt. */
void cli_stop_engine(void *engine);

enum { CLI_SCORE_SIZE = 32 };

/* A line's score for people: "about 63%" or "proved win"; in Kalah "about +2.4" or "proved win by
 * 4". Returns `text`. */
const char *cli_score_text(duru_kind kind, const duru_line *line, char text[CLI_SCORE_SIZE]);

#endif
