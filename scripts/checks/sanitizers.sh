#!/usr/bin/env bash
# Everything builds under clang with warnings as errors. All tests pass under the address and
# undefined-behaviour sanitizers, and those with "threads" in their name under the thread sanitizer.
source "$(dirname "$0")/../common.sh"

# The sanitizers of clang 14 cannot start where the kernel randomises addresses widely.
launch=(setarch --addr-no-randomize)
"${launch[@]}" true 2>/dev/null || launch=(env)

# sanitize NAME SANITIZERS TARGET TEST_PATTERN
sanitize() {
    configure "build/checks/$1" -DCMAKE_C_COMPILER=clang -DCMAKE_BUILD_TYPE=None \
        "-DCMAKE_C_FLAGS=-O1 -gline-tables-only -Werror -fsanitize=$2 -fno-sanitize-recover=all"
    build "build/checks/$1" "$3"
    "${launch[@]}" ctest --test-dir "build/checks/$1" --parallel "$cores" --output-on-failure \
        --no-tests=error --tests-regex "$4"
}

# A status that duru never gives, so that a test which expects a failure still sees this one.
export ASAN_OPTIONS=exitcode=99 UBSAN_OPTIONS=exitcode=99:print_stacktrace=1
export TSAN_OPTIONS=exitcode=99:halt_on_error=1
sanitize address address,undefined tests .
sanitize thread thread thread_tests threads
