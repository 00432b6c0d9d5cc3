/* UGI's `go`: a search on a thread of its own, so that input is still read meanwhile. */
#ifndef CLI_UGI_THINKING_H
#define CLI_UGI_THINKING_H

#include "duru/engine.h"

#include <pthread.h>

/* 0 is no limit. */
typedef struct {
    double seconds;
    uint64_t nodes;
    int depth;
    bool infinite; /* the move is held back until `stop` */
} ugi_limits;

/* All zeros is idle. */
typedef struct {
    bool active;
    pthread_t thread;
    duru_engine *engine;
    duru_kind kind;
    ugi_limits limits;
    double began;
} ugi_thinking;

/* Prints one line whole, and sends it at once. Safe from any thread. */
void ugi_say(const char *format, ...) __attribute__((format(printf, 1, 2)));

/* Prints `response` and the legal moves, spelled as `bestmove` spells them. */
void ugi_say_moves(const duru_game *game);

/* Starts a search that prints `info` lines and then `bestmove`. `thinking` must be idle. */
duru_status ugi_think(ugi_thinking *thinking, duru_engine *engine, const duru_game *game,
                      ugi_limits limits, duru_error *error);

/* Returns once `bestmove` is out, if one is owed. An infinite search is stopped in any case. */
void ugi_finish(ugi_thinking *thinking, bool hurry);

#endif
