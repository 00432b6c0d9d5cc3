/* A prover and alpha-beta, at work on one task in turns. Each game's full-strength searcher is one.
 *
 * The search's estimates make the report, and the prover amends it with what is certain. Turns go
 * on from run to run, so that many short runs are shared as one long one is. */
#ifndef ENGINE_SEARCH_HYBRID_H
#define ENGINE_SEARCH_HYBRID_H

#include "engine/search/searcher.h"

typedef struct hybrid_searcher hybrid_searcher;

/* What a game supplies. */
typedef struct {
    /* Takes up `task`, while `self->task` is still the last one, and sets `self->search_memory`. */
    duru_status (*start)(hybrid_searcher *self, const search_task *task, duru_error *error);
    /* The nodes that it is due for each of the search's; 0 once it has no more to do. */
    double (*share)(const hybrid_searcher *self);
    /* Visits about `nodes` or fewer, within the run's `limits`, and returns how many. */
    uint64_t (*prove)(hybrid_searcher *self, const search_limits *limits, uint64_t nodes);
    /* The moves that are still worth choosing. May be NULL, for all. */
    uint32_t (*hopeful_moves)(const hybrid_searcher *self);
    bool (*has_answer)(const hybrid_searcher *self);
    void (*amend)(const hybrid_searcher *self, search_report *report);
    /* Frees what it holds, but not `self`. */
    void (*release)(hybrid_searcher *self);
} prover_kind;

/* The first member of each game's own struct. */
struct hybrid_searcher {
    searcher base;
    const prover_kind *prover;
    search_task task;
    search_line solved; /* the best move of a solved start; its length is 0 for any other task */

    searcher *search;
    uint64_t search_memory;
    search_report estimates;
    bool search_finished;

    uint64_t other_nodes; /* the prover's, and those of searches that were given up */
    double owed;          /* nodes to the prover; the search goes next unless this is positive */
};

/* A struct of `size` bytes that begins with a hybrid searcher, and is otherwise zero. NULL if there
 * is no memory. */
hybrid_searcher *hybrid_new(const prover_kind *prover, size_t size);

/* Whether a prover that was set up for the last task has the threads and memory of this one. */
bool hybrid_same_resources(const hybrid_searcher *self, const search_task *task);
/* Gives the search a quarter of the task's memory, and returns the rest. */
uint64_t hybrid_split_memory(hybrid_searcher *self, const search_task *task);

#endif
