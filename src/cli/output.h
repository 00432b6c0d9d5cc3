/* Printing: errors, wrapped prose, and what the terminal can show. */
#ifndef CLI_OUTPUT_H
#define CLI_OUTPUT_H

#include "duru/base.h"
#include "json/writer.h"

#include <stdio.h>

enum { CLI_COLUMNS = 80 };

/* Whether `stream` is a terminal whose cursor can be moved. */
bool cli_is_terminal(FILE *stream);
/* That, unless NO_COLOR is set. */
bool cli_has_colour(FILE *stream);
/* Whether the locale is UTF-8. */
bool cli_has_unicode(void);
/* The terminal's size, or CLI_COLUMNS by 24 where it has none. */
int cli_columns(FILE *stream);
int cli_rows(FILE *stream);

/* Prints "duru: ..." and a line end on standard error, for a fault that does not end the command.
 * It may quote users' text: control characters become '?'. */
void cli_warn(const char *format, ...) __attribute__((format(printf, 1, 2)));

/* Prints `text` and a line end, breaking at spaces. The cursor is at `column`, and later lines
 * start at `indent`. */
void cli_wrap(FILE *stream, const char *text, int column, int indent);

/* Prints a finished JSON value as a line of standard output, and frees the writer's text. */
duru_status cli_print_json(json_writer *json, duru_error *error);

/* Flushes standard output, and fails if any write to it has. */
duru_status cli_flush(duru_error *error);

/* Prints `text` from `column` on: on the next line, if the `used` columns leave no gap. */
void cli_print_beside(FILE *stream, int used, int column, const char *text);

#endif
