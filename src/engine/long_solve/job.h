/* The subproblems of a long solve. A *score* is the side to move's result under best play: the
 * final lead in Kalah, and in Hawalis 1, 0 or -1. Jobs and results are plain bytes, so that they
 * can be sent to another process. */
#ifndef ENGINE_LONG_SOLVE_JOB_H
#define ENGINE_LONG_SOLVE_JOB_H

#include "core/notation.h"
#include "duru/tables.h"

typedef struct {
    int least, most;
} score_bounds;

/* Is the score at least `need`? */
typedef struct {
    int ply; /* from the root */
    int need;
    uint64_t nodes; /* to give up after */
    char position[DURU_POSITION_SIZE];
} solve_job_order;

typedef enum { JOB_ANSWERED, JOB_TOO_LONG, JOB_TOO_LARGE, JOB_CANCELLED } job_ending;

typedef struct {
    solve_job_order order;
    job_ending ending;
    score_bounds score;
    uint64_t nodes;
    int table_reach;
} solve_job_result;

/* What a position looks like, with no search. All are logarithms to base 2. */
typedef struct {
    float odds;                /* that the score is at least 0 */
    float odds_slope;          /* what they lose for each point more */
    float yes_nodes, no_nodes; /* to prove either answer */
    float relief;              /* what the likelier proof saves, for each unit of the odds */
} score_outlook;

/* Does jobs, keeping its tables and what it has proved from one to the next. It uses no book. */
typedef struct job_worker job_worker;

/* For the rules of `game`, which is Hawalis or Kalah. `tables` are the game's own, and must outlive
 * it. 0 threads or bytes are as for a duru_solver. */
duru_status job_worker_new(const duru_game *game, duru_tables *tables, int threads, uint64_t memory,
                           job_worker **worker, duru_error *error);
void job_worker_free(job_worker *worker);

/* `progress` may cancel the job. */
duru_status job_worker_run(job_worker *worker, const solve_job_order *order, duru_progress progress,
                           solve_job_result *result, duru_error *error);

/* Of an unfinished game. It may be called from a job's `progress`. */
score_outlook job_worker_outlook(job_worker *worker, const duru_game *game);

/* What the rules alone allow. */
score_bounds score_range(const duru_game *game);

/* A Kalah margin is as even or odd as the count of seeds. */
static inline int score_step(duru_kind kind) {
    return kind == DURU_KALAH ? 2 : 1;
}

#endif
