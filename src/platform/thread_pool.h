/* Sharing a long job's tasks among threads, while telling the caller how far it has come. */
#ifndef PLATFORM_THREAD_POOL_H
#define PLATFORM_THREAD_POOL_H

#include "base/minmax.h"
#include "duru/base.h"

typedef struct {
    int threads;
    duru_progress progress;
    char stage[64];
    uint64_t done, total; /* in any unit that the job likes */
    double next_report;
    bool stopped; /* by the progress callback, for good */
} thread_pool;

/* `worker` is below the pool's `threads`, and belongs to one thread at a time. */
typedef void pool_work(void *context, int worker, size_t task);

/* 0 threads are all cores. `progress` may be NULL. */
thread_pool pool_new(int threads, const duru_progress *progress);

/* Hands out tasks 0 to count - 1 in order, waits for them, and adds `worth` to what is done. Once
 * the pool is stopped, tasks are left undone. */
void pool_run(thread_pool *pool, size_t count, uint64_t worth, pool_work *work, void *context);

/* large_alloc for a block that the pool will fill. Threads on neighbouring tasks would fault on the
 * same huge page, and each clear one for it; so here they first take the pages, each its own. */
void *pool_alloc(thread_pool *pool, size_t bytes);

/* For work done on the caller's thread alone. It may stop the pool. */
void pool_report(thread_pool *pool, uint64_t done);

/* DURU_STOPPED if the pool is. */
duru_status pool_status(const thread_pool *pool, duru_error *error);

/* Why a step gave up, if it does so only when stopped or out of memory. */
duru_status pool_failure(const thread_pool *pool, duru_error *error);

/* How many tasks of `each` items make up `items`. */
static inline size_t tasks_for(size_t items, size_t each) {
    return (items + each - 1) / each;
}

/* One past the last item of such a task. */
static inline size_t task_end(size_t task, size_t items, size_t each) {
    return min_size((task + 1) * each, items);
}

#endif
