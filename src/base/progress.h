/* Calling the caller's progress function. */
#ifndef BASE_PROGRESS_H
#define BASE_PROGRESS_H

#include "duru/base.h"

/* False if the job is to stop. A `report` of NULL never stops it. */
static inline bool progress_report(const duru_progress *progress, const char *stage, uint64_t done,
                                   uint64_t total) {
    return !progress->report || progress->report(progress->context, stage, done, total);
}

#endif
