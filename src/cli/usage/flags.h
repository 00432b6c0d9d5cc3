/* Reading a command line against a command's declaration. */
#ifndef CLI_USAGE_FLAGS_H
#define CLI_USAGE_FLAGS_H

#include "cli/command.h"

extern const cli_flag cli_common_flags[];

/* `words` follow the command's name. The arguments among them are moved to the front. */
duru_status cli_parse_call(const cli_command *command, int count, char **words, cli_call *call,
                           duru_error *error);

#endif
