/* UGI's `go`: a search on a thread of its own, so that input is still read meanwhile. */
#ifndef CLI_UGI_THINKING_H
#define CLI_UGI_THINKING_H

#include "duru/engine.h"
#include "engine/limits.h"

#include <pthread.h>

/* All zeros is idle. */
typedef struct {
    bool active;
    pthread_t thread;
    duru_engine *engine;
    duru_kind kind;
    search_limits limits;
    bool infinite; /* the move is held back until `stop` */
    double began;
} ugi_thinking;

/* Prints one line whole, and sends it at once. Safe from any thread. */
void ugi_say(const char *format, ...) __attribute__((format(printf, 1, 2)));

/* Prints `response` and the legal moves, spelled as `bestmove` spells them. */
void ugi_say_moves(const duru_game *game);

/* Starts a search that prints `info` lines and then `bestmove`. `thinking` must be idle. */
duru_status ugi_think(ugi_thinking *thinking, duru_engine *engine, const duru_game *game,
                      search_limits limits, bool infinite, duru_error *error);

/* Returns once `bestmove` is out, if one is owed. An infinite search is stopped in any case. */
void ugi_finish(ugi_thinking *thinking, bool hurry);

#endif
