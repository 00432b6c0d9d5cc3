/* What a long solve asks of a game's solver. A *score* is the side to move's result under best
 * play: the final lead in a game with margins, and otherwise 1, 0 or -1. */
#ifndef ENGINE_SOLVE_JOB_BACKEND_H
#define ENGINE_SOLVE_JOB_BACKEND_H

#include "core/descriptor.h"
#include "engine/solve/backend.h"

typedef struct {
    int least, most;
} score_bounds;

/* What a position looks like, with no search. All are logarithms to base 2. */
typedef struct {
    float odds;                /* that the score is at least 0 */
    float odds_slope;          /* what they lose for each point more */
    float yes_nodes, no_nodes; /* to prove either answer */
    float relief;              /* what the likelier proof saves, for each unit of the odds */
} score_outlook;

/* The nodes that each answer is expected to take, over the chance that it is the true one. */
typedef struct {
    double yes, no;
} answer_costs;

/* Is the score at least `need`? A solver that learns the costs as it goes pauses once either has
 * passed its threshold, since other work then looks better. 0 is no threshold. */
typedef struct {
    int need;
    answer_costs thresholds;
} score_question;

typedef struct {
    score_bounds score;
    answer_costs paused_costs; /* zeros unless it paused */
    uint64_t nodes;
    const char *limit; /* as in duru_solution */
} score_answer;

/* `solver` is the state that `open` left in the request's workspace. Games are unfinished, except
 * for `range`. */
typedef struct job_backend {
    int step; /* between one possible score and the next */

    /* What the rules alone allow. */
    score_bounds (*range)(const duru_game *game);
    duru_status (*open)(const solve_request *request, duru_error *error);
    /* About the request's game. It narrows `answer->score`. */
    duru_status (*ask)(const solve_request *request, score_question question, score_answer *answer,
                       duru_error *error);
    /* What its tables and its transposition table tell, with no search. */
    score_bounds (*known)(void *solver, const duru_game *game);
    /* It may be called from the progress callback of `ask`. */
    score_outlook (*outlook)(void *solver, const duru_game *game);
} job_backend;

/* NULL for a game that has no long solves. */
static inline const job_backend *job_backend_of(const duru_game *game) {
    const solver_backend *solver = descriptor_of(game)->solver;
    return solver ? solver->jobs : NULL;
}

#endif
