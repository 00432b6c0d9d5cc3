/* A progress bar on standard error, drawn only on a terminal and only once a job proves slow. */
#ifndef CLI_PROGRESS_H
#define CLI_PROGRESS_H

#include "duru/base.h"

/* For a library call. It stops the job once cli_interrupted(), so see cli_catch_interrupt. */
duru_progress cli_progress(void);
/* The same, for a command's own loop: false means stop. */
bool cli_progress_report(const char *stage, uint64_t done, uint64_t total);
/* Erases the bar, as must be done before printing. The next report draws it again. */
void cli_progress_clear(void);

#endif
