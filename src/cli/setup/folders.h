/* Where the program keeps things, by the XDG base directory rules. */
#ifndef CLI_SETUP_FOLDERS_H
#define CLI_SETUP_FOLDERS_H

#include "duru/base.h"

enum { CLI_PATH_SIZE = 4096 };

/* $XDG_DATA_HOME/duru/NAME, by default under ~/.local/share. Nothing is created. */
duru_status cli_data_path(const char *name, char path[CLI_PATH_SIZE], duru_error *error);

/* Gives that path, and makes it a folder. Those that were missing are for their owner alone, and
 * the others keep their modes, as the rules ask. */
duru_status cli_make_data_folder(const char *name, char path[CLI_PATH_SIZE], duru_error *error);

/* $DURU_TABLES, or else the data folder's "tables"; NULL if there is no home folder. */
const char *cli_tables_folder(void);

#endif
