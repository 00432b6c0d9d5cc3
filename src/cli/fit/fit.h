/* Each game's part of `duru fit`. */
#ifndef CLI_FIT_FIT_H
#define CLI_FIT_FIT_H

#include "cli/command.h"

typedef struct {
    size_t net_size;         /* of its file */
    uint64_t built_in_games; /* that the net in data/ learned from */
    /* Fits a net from the call's seed, and leaves its file in `net`. */
    duru_status (*fit)(const cli_call *call, uint64_t games, void *net, duru_error *error);
} cli_fitter;

extern const cli_fitter cli_fitter_hawalis, cli_fitter_kalah, cli_fitter_kalawacki;

#endif
