/* Writers of what is made from the commands' declarations. Each prints to standard output. */
#ifndef DESCRIBE_DESCRIBE_H
#define DESCRIBE_DESCRIBE_H

#include "cli/command.h"

/* `path` is the words that name the command, as in "duru tables build". */
typedef void command_visitor(const cli_command *command, const char *path);

/* Visits the program and all its commands, each before its subcommands. */
void visit_commands(command_visitor *visit);

/* The reference part of the manual page, in scdoc's markup. */
void write_manual(void);
/* The part of the bash completion that knows the commands. */
void write_completion(void);
/* A line for each command, alias, flag and choice. */
void write_names(void);

#endif
