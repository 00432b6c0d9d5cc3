#include "platform/thread_pool.h"

#include "base/error.h"
#include "base/minmax.h"
#include "base/progress.h"
#include "platform/clock.h"
#include "platform/memory.h"
#include "platform/threads.h"

#include <stdatomic.h>

/* A report is also the chance to stop, which an engine on a short clock needs soon. */
static const double seconds_between_reports = 0.002;

typedef struct {
    thread_pool *pool;
    size_t count;
    uint64_t worth;
    pool_work *work;
    void *context;
    atomic_size_t next;
} shift;

thread_pool pool_new(int threads, const duru_progress *progress) {
    return (thread_pool){.threads = threads_to_use(threads),
                         .progress = progress ? *progress : (duru_progress){0}};
}

void pool_report(thread_pool *pool, uint64_t done) {
    double now = pool->progress.report ? clock_seconds() : 0;
    if (pool->progress.report && now >= pool->next_report && !pool->stopped) {
        pool->next_report = now + seconds_between_reports;
        pool->stopped =
            !progress_report(&pool->progress, pool->stage, min_u64(done, pool->total), pool->total);
    }
}

static void report_task(shift *run, size_t task) {
    double share = (double)task / (double)run->count;
    pool_report(run->pool, run->pool->done + (uint64_t)((double)run->worth * share));
    if (run->pool->stopped) {
        atomic_store(&run->next, run->count);
    }
}

static void take_tasks(void *context, int worker) {
    shift *run = context;
    for (size_t task; (task = atomic_fetch_add(&run->next, 1)) < run->count;) {
        run->work(run->context, worker, task);
        if (worker == 0) {
            report_task(run, task);
        }
    }
}

void pool_run(thread_pool *pool, size_t count, uint64_t worth, pool_work *work, void *context) {
    enum { TASKS_WORTH_A_THREAD = 2 };
    if (pool->stopped) {
        return;
    }
    shift run = {.pool = pool, .count = count, .worth = worth, .work = work, .context = context};
    size_t useful = tasks_for(count, TASKS_WORTH_A_THREAD);
    threads_run(useful < (size_t)pool->threads ? (int)useful : pool->threads, take_tasks, &run);
    pool->done += worth;
}

enum { HUGE_PAGE = 2 << 20 };

static void touch_page(void *context, int worker, size_t task) {
    (void)worker;
    ((uint8_t *)context)[task * HUGE_PAGE] = 0;
}

void *pool_alloc(thread_pool *pool, size_t bytes) {
    void *block = large_alloc(bytes);
    if (block && pool->threads > 1) {
        pool_run(pool, tasks_for(bytes, HUGE_PAGE), 0, touch_page, block);
    }
    return block;
}

duru_status pool_status(const thread_pool *pool, duru_error *error) {
    return pool->stopped ? FAIL(error, DURU_STOPPED, "stopped at %s", pool->stage) : DURU_OK;
}

duru_status pool_failure(const thread_pool *pool, duru_error *error) {
    if (pool->stopped) {
        return pool_status(pool, error);
    }
    return FAIL_NO_MEMORY(error);
}
