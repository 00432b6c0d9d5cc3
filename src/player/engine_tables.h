/* An engine's endgame tables: one handle, for the game that it was last started on. */
#ifndef PLAYER_ENGINE_TABLES_H
#define PLAYER_ENGINE_TABLES_H

#include "duru/engine.h"

/* All zeros is tables in memory alone, not yet made. */
typedef struct {
    char *folder;
    /* duru_tables_open, if there is a folder. Named only there, since WebAssembly lacks it. */
    duru_status (*open)(const char *spec, const char *folder, duru_tables **tables,
                        duru_error *error);
    char spec[DURU_LONG_SPEC_SIZE]; /* that `handle` is for; "" if it must be opened anew */
    duru_tables *handle;            /* NULL for a game that has no tables */
} engine_tables;

engine_tables *engine_tables_of(duru_engine *engine);

#endif
