/* `duru solve --journal`, and rank 0 of duru-mpi: a solve by jobs. */
#ifndef CLI_LONG_SOLVE_H
#define CLI_LONG_SOLVE_H

#include "cli/command.h"
#include "engine/long_solve/long_solve.h"

#define CLI_JOURNAL_FLAG                                                                           \
    { "journal", CLI_TEXT, "FILE", .help = "keep progress there, and go on from what it holds" }
#define CLI_JOB_NODES_FLAG                                                                         \
    {                                                                                              \
        "job-nodes", CLI_INTEGER, "N", "split a job that takes over N positions",                  \
            .min = 1, .max = 1ULL << 48                                                            \
    }

/* This process's part in a long solve. */
typedef struct {
    duru_game *game;
    duru_tables *tables;
    job_worker *worker;
} cli_workplace;

/* From the call's GAME, moves, tables, threads and memory. To be closed even after a failure. */
duru_status cli_open_workplace(const cli_call *call, cli_workplace *place, duru_error *error);
/* Gives it a worker that has proved nothing yet. */
duru_status cli_renew_worker(const cli_call *call, cli_workplace *place, duru_error *error);
/* As cli_close_tables. */
void cli_close_workplace(cli_workplace *place, const duru_error *error);

/* Other processes that do jobs. `serve` takes in their results and gives them more, without
 * waiting. It is called often, also in the middle of this process's own jobs. `recall` cuts their
 * jobs short, and takes in what those had proved. */
typedef struct {
    duru_status (*serve)(void *context, long_solve *solve, duru_error *error);
    duru_status (*recall)(void *context, long_solve *solve, duru_error *error);
    void *context;
} cli_allies;

/* Solves within the call's --time and --nodes, and prints the solution. `allies` may be NULL. */
duru_status cli_long_solve(const cli_call *call, const cli_workplace *place,
                           const cli_allies *allies, duru_error *error);

/* Sleeps a moment, for a loop that waits on other processes. */
void cli_doze(void);

#endif
