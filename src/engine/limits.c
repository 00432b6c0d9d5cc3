#include "engine/limits.h"

#include "base/progress.h"
#include "platform/clock.h"

#include <math.h>

double deadline_after(double seconds) {
    return seconds == 0 ? 0 : clock_seconds() + fmax(seconds, 0);
}

double seconds_until(double deadline) {
    const double instant = 1e-9;
    return deadline > 0 ? fmax(deadline - clock_seconds(), instant) : 0;
}

search_limits limits_counted_from(const search_limits *limits, uint64_t nodes) {
    search_limits later = *limits;
    later.nodes = limits->nodes && limits->nodes <= UINT64_MAX - nodes ? limits->nodes + nodes : 0;
    return later;
}

const char *limit_reached(const search_limits *limits, uint64_t nodes) {
    if (limits->stop && atomic_load_explicit(limits->stop, memory_order_relaxed)) {
        return "request";
    }
    if (limits->nodes && nodes >= limits->nodes) {
        return "nodes";
    }
    return limits->deadline > 0 && clock_seconds() >= limits->deadline ? "time" : NULL;
}

const char *limit_after_report(const search_limits *limits, uint64_t nodes) {
    return progress_report(&limits->progress, limits->stage, nodes, 0)
               ? limit_reached(limits, nodes)
               : "request";
}

bool search_must_pause(const search_limits *limits, uint64_t nodes, int depth) {
    return (limits->depth && depth >= limits->depth) || limit_reached(limits, nodes);
}
