/* Another program, spoken to in lines over its standard input and output. Not in WebAssembly.
 * Nothing here waits past its deadline, which is by clock_seconds, or raises a signal. */
#ifndef PLATFORM_PROCESS_H
#define PLATFORM_PROCESS_H

#include "duru/base.h"

#include <stdatomic.h>

typedef struct process process;

typedef enum { PROCESS_OK, PROCESS_GONE, PROCESS_LATE } process_outcome;

/* Runs a shell command in a process group of its own, which the terminal's Ctrl-C does not reach.
 */
duru_status process_start(const char *command, process **started, duru_error *error);

process_outcome process_send(process *child, const char *text, double deadline);

/* `*line` lacks its line end, is cut to 4,095 bytes, and lasts until the next call. Setting
 * `*stop` brings the deadline forward to now. */
process_outcome process_read_line(process *child, double deadline, const atomic_bool *stop,
                                  char **line);

/* Closes its input, gives it until `deadline` to end, and then kills its group. NULL is allowed. */
void process_end(process *child, double deadline);

#endif
