/* The subproblems of a long solve. Jobs and results are plain bytes, so that they can be sent to
 * another process. */
#ifndef ENGINE_LONG_SOLVE_JOB_H
#define ENGINE_LONG_SOLVE_JOB_H

#include "engine/solve/job_backend.h"

enum {
    /* From this ply on a job is tried again with more nodes: splitting alone never proves a draw.
     */
    DEEPEST_SPLIT = 40,
    JOB_MOST_FACTS = 64,
};

/* What is learned of a position: bounds on its score, and whether it is to be solved through its
 * moves. */
typedef struct {
    int ply; /* from the root */
    bool split;
    score_bounds score;
    uint64_t nodes; /* that it took */
    char position[DURU_POSITION_SIZE];
} solve_fact;

typedef struct {
    int ply;
    score_question question;
    uint64_t nodes;        /* to give up after */
    uint64_t paused_nodes; /* that earlier jobs put into the position */
    char position[DURU_POSITION_SIZE];
} solve_job_order;

/* The first fact is of the job's own position. A job that comes to a limit splits it, and adds what
 * it had proved below, so that whoever goes on need not prove that again. */
typedef struct {
    bool out_of_memory;
    int table_reach;
    int need;
    answer_costs paused_costs; /* as in score_answer */
    int fact_count;
    solve_fact facts[JOB_MOST_FACTS];
} solve_job_result;

/* Does jobs, keeping its tables and what it has proved from one to the next. It uses no book. */
typedef struct job_worker job_worker;

/* For the rules of `game`, which must have a job_backend. `tables` are the game's own, and must
 * outlive it. 0 threads or bytes are as for a duru_solver. */
duru_status job_worker_new(const duru_game *game, duru_tables *tables, const duru_nets *nets,
                           int threads, uint64_t memory, job_worker **worker, duru_error *error);
void job_worker_free(job_worker *worker);

/* `progress` may cut the job short. */
duru_status job_worker_run(job_worker *worker, const solve_job_order *order, duru_progress progress,
                           solve_job_result *result, duru_error *error);

/* Of an unfinished game. It may be called from a job's `progress`. */
score_outlook job_worker_outlook(job_worker *worker, const duru_game *game);

static inline bool score_answers(score_bounds score, int need) {
    return score.least >= need || score.most < need;
}

/* The same question, for the side to move next: `again` if that is the same side. */
static inline int need_after_move(int step, bool again, int need) {
    return again ? need : step - need;
}

#endif
