#include "platform/crew.h"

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
    crew *team;
    size_t count;
    uint64_t worth;
    crew_work *work;
    void *context;
    atomic_size_t next;
} shift;

crew crew_new(int threads, const duru_progress *progress) {
    return (crew){.threads = threads_to_use(threads),
                  .progress = progress ? *progress : (duru_progress){0}};
}

void crew_report(crew *team, uint64_t done) {
    double now = team->progress.report ? clock_seconds() : 0;
    if (team->progress.report && now >= team->next_report && !team->stopped) {
        team->next_report = now + seconds_between_reports;
        team->stopped =
            !progress_report(&team->progress, team->stage, min_u64(done, team->total), team->total);
    }
}

static void report_task(shift *run, size_t task) {
    double share = (double)task / (double)run->count;
    crew_report(run->team, run->team->done + (uint64_t)((double)run->worth * share));
    if (run->team->stopped) {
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

void crew_run(crew *team, size_t count, uint64_t worth, crew_work *work, void *context) {
    enum { TASKS_WORTH_A_THREAD = 2 };
    if (team->stopped) {
        return;
    }
    shift run = {.team = team, .count = count, .worth = worth, .work = work, .context = context};
    size_t useful = tasks_for(count, TASKS_WORTH_A_THREAD);
    threads_run(useful < (size_t)team->threads ? (int)useful : team->threads, take_tasks, &run);
    team->done += worth;
}

enum { HUGE_PAGE = 2 << 20 };

static void touch_page(void *context, int worker, size_t task) {
    (void)worker;
    ((uint8_t *)context)[task * HUGE_PAGE] = 0;
}

void *crew_alloc(crew *team, size_t bytes) {
    void *block = large_alloc(bytes);
    if (block && team->threads > 1) {
        crew_run(team, tasks_for(bytes, HUGE_PAGE), 0, touch_page, block);
    }
    return block;
}

duru_status crew_status(const crew *team, duru_error *error) {
    return team->stopped ? FAIL(error, DURU_STOPPED, "stopped at %s", team->stage) : DURU_OK;
}

duru_status crew_failure(const crew *team, duru_error *error) {
    if (team->stopped) {
        return crew_status(team, error);
    }
    return FAIL_NO_MEMORY(error);
}
