#include "cli/interrupt.h"

#include "platform/clock.h"

#include <math.h>
#include <signal.h>
#include <stdatomic.h>
#include <stddef.h>

typedef void (*stop_function)(void *context);

/* One request can arrive twice: `timeout` signals both the process and its group. */
static const double echo_seconds = 0.5;
static const double awaited = INFINITY;

static _Atomic(stop_function) stopper;
static _Atomic(void *) stopper_context;
static atomic_bool interrupted;
static atomic_bool terminated;
static _Atomic double interrupt_kills_from, termination_kills_from;

/* If the signal is awaited, it kills from `time` on. Gives when it does. */
static double stop_awaiting(int number, double time) {
    _Atomic double *kills_from = number == SIGINT ? &interrupt_kills_from : &termination_kills_from;
    double before = awaited;
    return atomic_compare_exchange_strong(kills_from, &before, time) ? time : before;
}

static void note_signal(int number) {
    const double now = clock_seconds();
    if (now >= stop_awaiting(number, now + echo_seconds)) {
        signal(number, SIG_DFL);
        raise(number);
        return;
    }
    interrupted = true;
    if (number == SIGTERM) {
        terminated = true;
    }
    stop_function stop = stopper;
    if (stop) {
        stop(stopper_context);
    }
}

void cli_catch_interrupt(void (*stop)(void *context), void *context) {
    stopper = (stop_function)0;
    stopper_context = context;
    stopper = stop;
    interrupted = false;
    interrupt_kills_from = awaited;
    termination_kills_from = awaited;
    const struct sigaction action = {.sa_handler = note_signal};
    sigaction(SIGINT, &action, NULL);
    sigaction(SIGTERM, &action, NULL);
}

/* The handler stays, since an echo may come while the results are being printed. */
void cli_release_interrupt(void) {
    stop_awaiting(SIGINT, 0);
    stop_awaiting(SIGTERM, 0);
    stopper = (stop_function)0;
}

bool cli_interrupted(void) {
    return interrupted;
}

bool cli_terminated(void) {
    return terminated;
}
