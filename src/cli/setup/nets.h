/* The nets that a command line names. */
#ifndef CLI_SETUP_NETS_H
#define CLI_SETUP_NETS_H

#include "cli/command.h"

/* Reads each --net-file into `call->nets`, which is the caller's to free, also after a failure. */
duru_status cli_read_nets(cli_call *call, duru_error *error);

bool cli_takes_net_file(const cli_call *call, const duru_game *game);

/* The first says if the game's estimates come from other rules' net, and the second also if it
 * takes no --net-file that was given. False if there was nothing to say. */
bool cli_note_other_rules(const cli_call *call, const duru_game *game);
bool cli_note_net(const cli_call *call, const duru_game *game);

#endif
