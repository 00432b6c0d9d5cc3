/* Reading what a person types: with line editing, history and completion on a terminal, and
 * line by line from a pipe. */
#ifndef CLI_TERMINAL_PROMPT_H
#define CLI_TERMINAL_PROMPT_H

#include "duru/base.h"

#include <stdio.h>

enum { PROMPT_LINE_LIMIT = 8192 };

typedef struct cli_prompt cli_prompt;

/* Questions go to `stream`. Tab completes the words that `word` gives, until it gives NULL. */
duru_status prompt_new(FILE *stream, const char *(*word)(size_t index), cli_prompt **prompt,
                       duru_error *error);
void prompt_free(cli_prompt *prompt);

/* Whether a person is typing, rather than a pipe or file. */
bool prompt_is_interactive(const cli_prompt *prompt);

/* The next line, trimmed, and valid until the next call. NULL at the end of input, on Ctrl-C and
 * on a failure, and from then on. */
const char *prompt_read(cli_prompt *prompt, const char *question);
/* Whether the answer is yes. One that is not no either is left for the next prompt_read. */
bool prompt_confirm(cli_prompt *prompt, const char *question);

/* Fails if the input ended because it was unreadable, or no text. */
duru_status prompt_status(const cli_prompt *prompt, duru_error *error);

#endif
