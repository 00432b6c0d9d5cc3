/* The root of the tree of commands. */
#ifndef CLI_PROGRAM_H
#define CLI_PROGRAM_H

#include "cli/command.h"

extern const cli_command cli_program;

#endif
