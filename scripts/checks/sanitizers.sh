#!/usr/bin/env bash
# Everything builds under clang with warnings as errors. All tests pass under the address and
# undefined-behaviour sanitizers, and those with "threads" in their name under the thread sanitizer.
source "$(dirname "$0")/../common.sh"

# run_tests NAME TARGET TEST_PATTERN
run_tests() {
    build "build/checks/$1" "$2"
    run_sanitized ctest --test-dir "build/checks/$1" --parallel "$cores" --output-on-failure \
        --no-tests=error --tests-regex "$3"
}

# A status that duru never gives, so that a test which expects a failure still sees this one.
export ASAN_OPTIONS=exitcode=99 UBSAN_OPTIONS=exitcode=99:print_stacktrace=1
export TSAN_OPTIONS=exitcode=99:halt_on_error=1

configure_sanitized address address,undefined -DDURU_FUZZERS=ON # the fuzz check shares it
run_tests address tests .

configure_sanitized thread thread
run_tests thread thread_tests threads
