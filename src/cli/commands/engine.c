#include "cli/ugi/session.h"

#include <stdio.h>
#include <stdlib.h>

enum { MAX_LINE = 16 << 20 }; /* holds the longest game there can be */

/* False at the end of input. A line that is too long is answered, and read as an empty one. */
static bool read_line(char *line) {
    size_t length = 0;
    int byte = getchar();
    if (byte == EOF) {
        return false;
    }
    for (; byte != EOF && byte != '\n'; byte = getchar()) {
        if (length <= MAX_LINE) {
            line[length++] = (char)(byte ? byte : '?');
        }
    }
    if (length > MAX_LINE) {
        ugi_say("info string error: a line is longer than %d bytes", MAX_LINE);
        length = 0;
    }
    line[length] = '\0';
    return true;
}

static duru_status run(const cli_call *call, duru_error *error) {
    char *line = malloc(MAX_LINE + 1);
    if (!line) {
        return FAIL_NO_MEMORY(error);
    }
    ugi_session session;
    duru_status status = ugi_open(&session, call, error);
    while (status == DURU_OK && !session.quit && read_line(line)) {
        ugi_obey(&session, line);
    }
    ugi_close(&session);
    free(line);
    return status;
}

static const cli_flag flags[] = {
    {"level", CLI_TEXT, "L", .help = "1 to 8, champion or max (default: max)"},
    {0},
};

const cli_command command_engine = {
    .name = "engine",
    .group = CLI_FOR_ENGINES,
    .summary = "speak UGI, for a match runner or a board program",
    .arguments = "GAME",
    .min_arguments = 1,
    .max_arguments = 1,
    .details = "Speaks the Universal Game Interface on standard input and output. Its 'fen' is "
               "duru's position, and player 1 is South. In Kalawacki 'bestmove' is the ambo alone, "
               "and the caller adds the die, as in 'position startpos moves 2:5'.",
    .examples = "duru engine hawalis --threads 1\n"
                "printf 'position startpos moves 3\\ngo depth 9\\n' | duru engine kalah",
    .flags = flags,
    .run = run,
};
