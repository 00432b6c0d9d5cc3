/* Ctrl-C. It kills the program unless a command asks to catch it. */
#ifndef CLI_INTERRUPT_H
#define CLI_INTERRUPT_H

#include <stdbool.h>

/* From now on Ctrl-C, or SIGTERM, is noted and calls `stop`, which may be NULL and must be safe in
 * a signal handler (duru_engine_stop is). A second one kills, unless it follows within half a
 * second, or this was called again between them. A blocking read fails with EINTR. Forgets any
 * earlier interruption. */
void cli_catch_interrupt(void (*stop)(void *context), void *context);
/* Lets Ctrl-C kill again. Call it before `context` is freed. */
void cli_release_interrupt(void);

bool cli_interrupted(void);
/* Whether SIGTERM has been caught: the program should end, not only drop what it is doing. */
bool cli_terminated(void);

#endif
