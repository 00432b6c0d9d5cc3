/* What is behind a duru_tables. */
#ifndef ENGINE_TABLES_HANDLE_H
#define ENGINE_TABLES_HANDLE_H

#include "engine/tables/kind.h"

struct duru_tables {
    tablebase base;
    game_spec spec;
    const tables_kind *kind;
    void *own;
    int threads;
    uint64_t memory;
    duru_tables_plan plan;
    duru_verification verification;
    duru_class *classes;
    size_t class_count;
};

/* Blocks that probes read from files stay in memory. This drops them all if they come to more than
 * `most_bytes`, and costs nothing otherwise; they are read again when needed. No probe may be
 * running. `tables` may be NULL. */
void tables_trim(duru_tables *tables, uint64_t most_bytes);

/* The verdict on a game, without its move. Fails as duru_tables_value does. */
duru_status tables_verdict(const duru_tables *tables, const duru_game *game, duru_verdict *verdict,
                           duru_error *error);

/* How far to build files if the user has not said: as far as is quickly done, and takes no more
 * than half of the memory and disk that are free. Files that are there do not raise it. */
int tables_usual_reach(const duru_tables *tables);
/* Whether building that far is likely to let a search of the game prove more. */
bool tables_would_help(const duru_tables *tables, const duru_game *game);

/* Call when tables have come or gone. */
void tables_note_reach(duru_tables *tables);

#endif
