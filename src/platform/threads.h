/* Running one job on several threads. WebAssembly has just the one. */
#ifndef PLATFORM_THREADS_H
#define PLATFORM_THREADS_H

#include <stdbool.h>
#include <stdint.h>

enum {
    MAX_THREADS = 256,
    /* Searches recurse deeply, and some C libraries give a thread very little. */
    THREAD_STACK_BYTES = 8 << 20,
};

/* How many threads to use when `asked` were asked for: 0 means every core that we may run on, or as
 * many as a container's CPU quota pays for. */
int threads_to_use(int asked);

/* Each thread after the first has `each` bytes of its own, besides its stack. This takes them out
 * of `*memory`, and first lowers `*threads` until that leaves half. A `*memory` of 0 is no limit.
 */
void threads_charge(int *threads, uint64_t *memory, uint64_t each);

/* Calls work(context, 0) on this thread and work(context, 1 .. count - 1) on new ones, and returns
 * when all have. A thread that the system refuses is left out, so workers must share out the job
 * as they go (through an atomic counter, say), and never wait for one another to start. */
void threads_run(int count, void (*work)(void *context, int worker), void *context);

/* As threads_run with `count` new threads, for a job whose worker 0 only watches the others. If no
 * thread can be started, nothing is called and it returns false. Not in WebAssembly. */
bool threads_run_watched(int count, void (*work)(void *context, int worker), void *context);

/* Lets another thread run, for a loop that waits. */
void threads_yield(void);

#endif
