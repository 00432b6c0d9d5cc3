/* A whole file that a command line names. */
#ifndef CLI_SETUP_INPUT_FILE_H
#define CLI_SETUP_INPUT_FILE_H

#include "duru/base.h"

/* As file_read_if, but "-" is standard input, and a file that is not there is DURU_BAD_INPUT. */
duru_status cli_read_file(const char *path, const char *magic, size_t limit, char **bytes,
                          size_t *size, duru_error *error);

#endif
