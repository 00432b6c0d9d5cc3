/* Which of several signals stop a command, and which kill it. */
#include "support/test.h"

#include "cli/interrupt.c" /* NOLINT(bugprone-suspicious-include): it is not in the library */

#include <sys/wait.h>
#include <unistd.h>

enum { SURVIVED = 0, UNNOTICED = -1 };

/* Takes the steps in a child: catch, release, wait out the echo, or get the signal (!). Gives the
 * signal that killed it, if one did. */
static int fate_after(const char *steps, int number) {
    const pid_t child = fork();
    if (child == 0) {
        for (; *steps; steps++) {
            if (*steps == 'c') {
                cli_catch_interrupt(NULL, NULL);
            } else if (*steps == 'r') {
                cli_release_interrupt();
            } else if (*steps == 'w') {
                usleep((useconds_t)(1.1e6 * echo_seconds));
            } else {
                raise(number);
            }
        }
        _exit(cli_interrupted() && cli_terminated() == (number == SIGTERM) ? 0 : 1);
    }
    int ending = 0;
    assert_int_equal(waitpid(child, &ending, 0), child);
    if (WIFSIGNALED(ending)) {
        return WTERMSIG(ending);
    }
    return WEXITSTATUS(ending) == 0 ? SURVIVED : UNNOTICED;
}

static void a_signal_that_arrives_twice_is_one_request(void **state) {
    (void)state;
    assert_int_equal(fate_after("c!!", SIGINT), SURVIVED);
    assert_int_equal(fate_after("c!!", SIGTERM), SURVIVED);
    assert_int_equal(fate_after("c!r!", SIGINT), SURVIVED);
    assert_int_equal(fate_after("c!r!", SIGTERM), SURVIVED);
}

static void a_later_signal_kills_unless_it_is_awaited(void **state) {
    (void)state;
    assert_int_equal(fate_after("c!w!", SIGINT), SIGINT);
    assert_int_equal(fate_after("c!wc!", SIGINT), SURVIVED);
    assert_int_equal(fate_after("cr!", SIGINT), SIGINT);
    assert_int_equal(fate_after("cr!", SIGTERM), SIGTERM);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_signal_that_arrives_twice_is_one_request),
        cmocka_unit_test(a_later_signal_kills_unless_it_is_awaited),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
