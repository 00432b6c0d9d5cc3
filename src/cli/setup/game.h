/* The game that a command line names: GAME [--position P] [MOVE...]. */
#ifndef CLI_SETUP_GAME_H
#define CLI_SETUP_GAME_H

#include "cli/command.h"
#include "duru/game.h"

/* For a command's list of flags. */
#define CLI_POSITION_FLAG                                                                          \
    { "position", CLI_TEXT, "P", .help = "start from this position, in quotes" }

/* duru_game_new, which also warns of a position that could have meant something else. */
duru_status cli_new_game(const char *spec, const char *position, duru_game **game,
                         duru_error *error);

/* GAME is the first argument, and the moves are those from `first_move` on: 1 as a rule, or
 * CLI_ANY_NUMBER for a command that takes none. No die is thrown. */
duru_status cli_make_game(const cli_call *call, int first_move, duru_game **game,
                          duru_error *error);

#endif
