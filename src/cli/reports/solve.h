/* Printing what a solver has proved. */
#ifndef CLI_REPORTS_SOLVE_H
#define CLI_REPORTS_SOLVE_H

#include "cli/command.h"
#include "duru/solve.h"

/* For people, as a row for --positions, or as a line of JSON. A solution that a limit cut short is
 * printed as far as it goes, and then fails with DURU_STOPPED and a message that names the limit.
 */
duru_status cli_report_solution(const cli_call *call, const duru_game *game,
                                const duru_solution *solution, double seconds, duru_error *error);

#endif
