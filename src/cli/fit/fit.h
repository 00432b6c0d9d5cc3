/* Each game's part of `duru fit`. */
#ifndef CLI_FIT_FIT_H
#define CLI_FIT_FIT_H

#include "cli/command.h"
#include "platform/file.h"

/* Fits a net from the call's seed and `games` games, or from as many as the built-in net had if
 * that is 0, and writes the net's file to `output`, which the caller commits. */
typedef duru_status cli_fit(const cli_call *call, uint64_t games, file_writer *output,
                            duru_error *error);

cli_fit cli_fit_hawalis, cli_fit_kalawacki;
cli_fit cli_fit_kalah;

#endif
