#include "cli/interrupt.h"

#include <signal.h>
#include <stdatomic.h>
#include <stddef.h>

typedef void (*stop_function)(void *context);

static _Atomic(stop_function) stopper;
static _Atomic(void *) stopper_context;
static atomic_bool interrupted;
static atomic_bool terminated;

static void note_signal(int number) {
    interrupted = true;
    if (number == SIGTERM) {
        terminated = true;
    }
    stop_function stop = stopper;
    if (stop) {
        stop(stopper_context);
    }
}

static void handle_signals(void (*handler)(int)) {
    struct sigaction action = {.sa_handler = handler, .sa_flags = (int)SA_RESETHAND};
    sigaction(SIGINT, &action, NULL);
    sigaction(SIGTERM, &action, NULL);
}

void cli_catch_interrupt(void (*stop)(void *context), void *context) {
    stopper = (stop_function)0;
    stopper_context = context;
    stopper = stop;
    interrupted = false;
    handle_signals(note_signal);
}

void cli_release_interrupt(void) {
    handle_signals(SIG_DFL);
    stopper = (stop_function)0;
}

bool cli_interrupted(void) {
    return interrupted;
}

bool cli_terminated(void) {
    return terminated;
}
