/* --help, made from the commands' declarations. */
#ifndef CLI_USAGE_HELP_H
#define CLI_USAGE_HELP_H

#include "cli/command.h"

#include <stdio.h>

/* `path` is how the command is called, as in "duru tables build". */
void cli_print_help(FILE *stream, const cli_command *command, const char *path);

#endif
