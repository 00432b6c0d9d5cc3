/* A long solve of Hawalis or Kalah. It hands out jobs of a bounded size, splits a position whose
 * job had no answer into its moves, and keeps all that it learns in a journal. Not in WebAssembly.
 */
#ifndef SOLVE_CAMPAIGN_CAMPAIGN_H
#define SOLVE_CAMPAIGN_CAMPAIGN_H

#include "duru/solve.h"
#include "solve/campaign/job.h"

typedef struct campaign campaign;

typedef struct {
    const duru_game *game; /* unfinished */
    job_worker *worker;    /* this process's; it must outlive the campaign */
    duru_solve_scope scope;
    uint64_t job_nodes;
    const char *journal; /* the path, or NULL to keep none */
} campaign_setup;

/* Goes on from whatever the journal holds. */
duru_status campaign_open(const campaign_setup *setup, campaign **opened, duru_error *error);
void campaign_free(campaign *self);

bool campaign_finished(const campaign *self);

/* `*found` is false if there is no job to be had until another is reported. */
duru_status campaign_next(campaign *self, solve_job_order *order, bool *found, duru_error *error);
/* Every job is to be reported once, in any order. */
duru_status campaign_report(campaign *self, const solve_job_result *result, duru_error *error);

typedef struct {
    uint64_t facts, nodes; /* those read from the journal included */
    size_t damaged_lines;
    score_bounds score;
} campaign_totals;

campaign_totals campaign_totals_of(const campaign *self);

/* What is proved so far, until the campaign is next used. `limit` is why the rest is not. */
const duru_solution *campaign_solution(campaign *self, const char *limit);

#endif
