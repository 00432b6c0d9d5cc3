/* `duru solve --journal FILE --recheck N`: a journal is believed, so this tests a sample of it. */
#ifndef CLI_RECHECK_H
#define CLI_RECHECK_H

#include "cli/long_solve.h"

/* Proves a seeded sample of the journal's results again, each with an empty transposition table.
 * One that is false is DURU_DAMAGED. */
duru_status cli_recheck_journal(const cli_call *call, cli_workplace *place, duru_error *error);

#endif
