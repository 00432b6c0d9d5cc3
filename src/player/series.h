/* A series of numbered games, as in a match or a simulation. Worker threads play them in any order.
 * The caller's thread plays none: it counts them in order, and is always free to hear of a stop.
 * Not in WebAssembly. */
#ifndef PLAYER_SERIES_H
#define PLAYER_SERIES_H

#include "duru/record.h"

#include <stdatomic.h>

/* A task is one game, or one pair. */
typedef struct {
    uint64_t tasks; /* `count` may lower it, to end the series */
    uint64_t games_a_task;
    int threads;      /* from 1 to MAX_THREADS */
    const char *name; /* "match" */
    const char *stage;
    duru_progress progress;

    /* Fills in `outcome`, which starts as zeros. `worker` is below `threads`. */
    duru_status (*play)(void *context, int worker, uint64_t task, void *outcome, duru_error *error);
    duru_status (*count)(void *context, uint64_t task, const void *outcome, duru_error *error);
    /* Frees what an outcome holds, whether or not it was finished or counted. */
    void (*release)(void *outcome);
    size_t outcome_size;
    void *context;

    /* Once this is set, `play` should return at once, and what it returns is ignored. */
    atomic_bool over;
} series;

duru_status series_run(series *self, duru_error *error);

/* Refuses what neither a match nor a simulation can play. */
duru_status series_copy_start(const duru_game *start, duru_game **copy, duru_error *error);
duru_status series_check_plies(int opening_plies, int max_plies, duru_error *error);

/* Declares an unfinished game drawn if it has reached `max_plies`, and says whether it did. */
bool series_adjudicate(duru_game *game, int max_plies);

/* `termination` may be NULL. The caller frees the record, even after a failure. */
duru_status series_record(const duru_game *game, const char *south, const char *north,
                          uint64_t round, const char *termination, duru_record **record,
                          duru_error *error);

#endif
