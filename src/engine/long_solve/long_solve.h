/* A long solve. It hands out jobs of a bounded size, splits a position whose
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
    uint64_t facts, results, nodes; /* with the journal's; a result is a fact that is no split */
    size_t damaged_lines;
    score_bounds score;
} long_solve_totals;

long_solve_totals long_solve_totals_of(const long_solve *self);

/* A move that is proved to win, though perhaps not by the most; or NULL. */
const char *long_solve_winning_move(const long_solve *self);

/* The question in hand: is the score at least `need`? */
typedef struct {
    const char *move; /* whose score it is, or NULL for the position's */
    int need;
    double share_proved; /* an estimate, from 0 to 1 */
} long_solve_question;

/* Of an unfinished solve. It looks through the whole graph, so ask only after a change. */
long_solve_question long_solve_question_of(long_solve *self);

/* What is proved so far, until the long solve is next used. `limit` is why the rest is not. */
const duru_solution *long_solve_solution(long_solve *self, const char *limit);

#endif
