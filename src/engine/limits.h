/* When a search, a prover or a solve must pause. */
#ifndef ENGINE_LIMITS_H
#define ENGINE_LIMITS_H

#include "duru/base.h"

#include <stdatomic.h>

/* A field that is 0 sets no limit. */
typedef struct {
    double deadline; /* by clock_seconds */
    uint64_t nodes;  /* the count at which to pause */
    int depth;       /* for alpha-beta: the plies to complete */
    const atomic_bool *stop;
    duru_progress progress; /* for provers; it may ask them to stop */
    const char *stage;      /* what to tell it */

    /* A prover cannot pause while it builds an endgame table. So it begins none that is worth more
     * nodes than `longest_table`, and none at all if it is `hurried`. */
    uint64_t longest_table;
    bool hurried;
    bool glance; /* a first estimate is enough, so no prover is given its least turn */
} search_limits;

/* The deadline so many seconds from now. 0 is none, and a time that is negative or NaN is up. */
double deadline_after(double seconds);
/* What is left of it, as duru_engine_run takes seconds. */
double seconds_until(double deadline);

/* The same limits, for a prover that has counted `nodes` already. */
search_limits limits_counted_from(const search_limits *limits, uint64_t nodes);

/* NULL, or which it is, as in duru_solution: "request", "nodes" or "time". It reads the clock, so
 * ask about once in a thousand nodes. */
const char *limit_reached(const search_limits *limits, uint64_t nodes);
/* The same, after a report of progress. Only for the thread that was called. */
const char *limit_after_report(const search_limits *limits, uint64_t nodes);
/* Whether a limit is reached, the one on depth included. */
bool search_must_pause(const search_limits *limits, uint64_t nodes, int depth);

#endif
