/* A long solve of Hawalis or Kalah. It hands out jobs of a bounded size, splits a position whose
 * job had no answer into its moves, and keeps all that it learns in a journal. Not in WebAssembly.
 */
#ifndef ENGINE_LONG_SOLVE_LONG_SOLVE_H
#define ENGINE_LONG_SOLVE_LONG_SOLVE_H

#include "duru/solve.h"
#include "engine/long_solve/job.h"

typedef struct long_solve long_solve;

typedef struct {
    const duru_game *game; /* unfinished */
    job_worker *worker;    /* this process's; it must outlive the long solve */
    duru_solve_scope scope;
    uint64_t job_nodes;
    const char *journal; /* the path, or NULL to keep none */
} long_solve_setup;

/* Goes on from whatever the journal holds. */
duru_status long_solve_open(const long_solve_setup *setup, long_solve **opened, duru_error *error);
void long_solve_free(long_solve *self);

bool long_solve_finished(const long_solve *self);

/* `*found` is false if there is no job to be had until another is reported. */
duru_status long_solve_next(long_solve *self, solve_job_order *order, bool *found,
                            duru_error *error);
/* Every job is to be reported once, in any order. */
duru_status long_solve_report(long_solve *self, const solve_job_result *result, duru_error *error);

typedef struct {
    uint64_t facts, nodes; /* those read from the journal included */
    size_t damaged_lines;
    score_bounds score;
} long_solve_totals;

long_solve_totals long_solve_totals_of(const long_solve *self);

/* What is proved so far, until the long solve is next used. `limit` is why the rest is not. */
const duru_solution *long_solve_solution(long_solve *self, const char *limit);

#endif
