#include "cli/program.h"

/* cmake/program.cmake writes the list. */
#define COMMAND(name) extern const cli_command command_##name;
#include "command_list.inc"
#undef COMMAND

static const cli_command *const commands[] = {
#define COMMAND(name) &command_##name,
#include "command_list.inc"
#undef COMMAND
    NULL,
};

const cli_command cli_program = {
    .name = "duru",
    .summary = "play and study the mancala games Hawalis, Kalawacki and Kalah",
    .details = "A GAME is a name, with any settings after a colon, as in kalah:pits=4,seeds=3; "
               "'duru games' lists them. 'duru --version' prints the version.",
    .examples = "duru play\n"
                "duru show hawalis k\n"
                "duru analyse kalah 3 --time 2",
    .subcommands = commands,
};
