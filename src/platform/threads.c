#include "platform/threads.h"

#include "base/minmax.h"

void threads_charge(int *threads, uint64_t *memory, uint64_t each) {
    enum { STACK_IN_USE = 128 << 10 };
    if (*memory) {
        each += STACK_IN_USE;
        const uint64_t others = min_u64((uint64_t)*threads - 1, *memory / 2 / each);
        *threads = (int)others + 1;
        *memory -= others * each;
    }
}

#ifdef __wasm__

int threads_to_use(int asked) {
    (void)asked;
    return 1;
}

void threads_run(int count, void (*work)(void *context, int worker), void *context) {
    (void)count;
    work(context, 0);
}

void threads_yield(void) {
}

#else

#include "platform/system_limits.h"

#include <pthread.h>
#include <sched.h>
#include <stddef.h>
#include <unistd.h>

typedef struct {
    pthread_t thread;
    void (*work)(void *context, int worker);
    void *context;
    int index;
} worker;

static int available_cores(void) {
#ifdef CPU_COUNT
    cpu_set_t allowed;
    if (sched_getaffinity(0, sizeof allowed, &allowed) == 0) {
        return CPU_COUNT(&allowed);
    }
#endif
    long online = sysconf(_SC_NPROCESSORS_ONLN);
    return online > 0 ? (int)online : 1;
}

int threads_to_use(int asked) {
    if (asked <= 0) {
        asked = (int)min_u64((uint64_t)available_cores(), system_cpu_quota(""));
    }
    return min_int(asked, MAX_THREADS);
}

static void *run_worker(void *argument) {
    const worker *self = argument;
    self->work(self->context, self->index);
    return NULL;
}

static bool run_if_at_least(int least, int count, void (*work)(void *context, int worker),
                            void *context) {
    worker workers[MAX_THREADS + 1];
    int started = 1;
    pthread_attr_t attributes;
    if (count > 1 && pthread_attr_init(&attributes) == 0) {
        pthread_attr_setstacksize(&attributes, THREAD_STACK_BYTES);
        for (; started < count && started <= MAX_THREADS; started++) {
            worker *next = &workers[started];
            *next = (worker){.work = work, .context = context, .index = started};
            if (pthread_create(&next->thread, &attributes, run_worker, next) != 0) {
                break;
            }
        }
        pthread_attr_destroy(&attributes);
    }
    if (started >= least) {
        work(context, 0);
    }
    for (int i = 1; i < started; i++) {
        pthread_join(workers[i].thread, NULL);
    }
    return started >= least;
}

void threads_run(int count, void (*work)(void *context, int worker), void *context) {
    run_if_at_least(1, min_int(count, MAX_THREADS), work, context);
}

bool threads_run_watched(int count, void (*work)(void *context, int worker), void *context) {
    return run_if_at_least(2, count + 1, work, context);
}

void threads_yield(void) {
    sched_yield();
}

#endif
