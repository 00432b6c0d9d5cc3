/* A prover and alpha-beta, at work on one task in turns. Each game's full-strength thinker is one.
 *
 * The search's estimates make the report, and the prover amends it with what is certain. Turns go
 * on from run to run, so that many short runs are shared as one long one is. */
#ifndef PLAYER_PARTNERSHIP_H
#define PLAYER_PARTNERSHIP_H

#include "search/thinker.h"

typedef struct partnership partnership;

/* What a game supplies. */
typedef struct {
    /* Takes up `task`, while `self->task` is still the last one, and sets `self->search_memory`. */
    duru_status (*start)(partnership *self, const search_task *task, duru_error *error);
    /* The nodes that it is due for each of the search's; 0 once it has no more to do. */
    double (*share)(const partnership *self);
    /* Visits about `nodes` or fewer, within the run's `limits`, and returns how many. */
    uint64_t (*prove)(partnership *self, const search_limits *limits, uint64_t nodes);
    /* The moves that are still worth choosing. May be NULL, for all. */
    uint32_t (*hopeful_moves)(const partnership *self);
    bool (*has_answer)(const partnership *self);
    void (*amend)(const partnership *self, search_report *report);
    /* Frees what it holds, but not `self`. */
    void (*release)(partnership *self);
} prover_kind;

/* The first member of each game's own struct. */
struct partnership {
    thinker base;
    const prover_kind *prover;
    search_task task;

    thinker *search;
    uint64_t search_memory;
    search_report estimates;
    bool search_finished;

    uint64_t other_nodes; /* the prover's, and those of searches that were given up */
    double owed;          /* nodes to the prover; the search goes next unless this is positive */
};

/* A struct of `size` bytes that begins with a partnership, and is otherwise zero. NULL if there is
 * no memory. */
partnership *partnership_new(const prover_kind *prover, size_t size);

/* Whether a prover that was set up for the last task has the threads and memory of this one. */
bool partnership_same_means(const partnership *self, const search_task *task);
/* Gives the search a quarter of the task's memory, and returns the rest. */
uint64_t partnership_split_memory(partnership *self, const search_task *task);

#endif
