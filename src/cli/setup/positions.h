/* The positions that `solve` and `analyse` are asked about: one, or a file of them. */
#ifndef CLI_SETUP_POSITIONS_H
#define CLI_SETUP_POSITIONS_H

#include "cli/command.h"
#include "duru/game.h"

#define CLI_POSITIONS_FLAG                                                                         \
    { "positions", CLI_TEXT, "FILE", .help = "take a position from each line; - is standard input" }

/* Shows people the game and the board that were read. */
void cli_show_position(const cli_call *call, const duru_game *game);

/* Prints the answer for one position. DURU_STOPPED means that a limit cut it short. */
typedef duru_status cli_position_action(const duru_game *game, void *context, duru_error *error);

/* Calls `action` on the call's GAME, position and moves, or on each line of --positions. There a
 * bad line gets its error in place of an answer, and neither that nor a limit ends the run. They
 * fail it afterwards. */
duru_status cli_each_position(const cli_call *call, cli_position_action *action, void *context,
                              duru_error *error);

#endif
