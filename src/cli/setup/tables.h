/* The endgame tables that a command line points to. */
#ifndef CLI_SETUP_TABLES_H
#define CLI_SETUP_TABLES_H

#include "cli/command.h"
#include "duru/tables.h"

/* The tables of the game's rules in the call's folder, which may be empty or absent, with its
 * threads and memory. A game that has no tables is DURU_BAD_INPUT. */
duru_status cli_open_tables(const cli_call *call, const duru_game *game, duru_tables **tables,
                            duru_error *error);

/* Names on standard error each faulty file that was met, but for one that `error` names already,
 * and frees the tables. Either may be NULL. */
void cli_close_tables(duru_tables *tables, const duru_error *error);

/* For a game in which something was left unproved. If `duru tables build` would give more than
 * `tables`, which may be NULL, and is likely to help, it says so and returns true. */
bool cli_advise_tables(const cli_call *call, const duru_game *game, const duru_tables *tables);

#endif
