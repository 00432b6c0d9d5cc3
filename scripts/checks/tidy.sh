#!/usr/bin/env bash
# All C, tests too, passes the checks in .clang-tidy.
source "$(dirname "$0")/../common.sh"

configure build/checks/tidy -DCMAKE_C_COMPILER=clang -DCMAKE_BUILD_TYPE=Debug -DDURU_FUZZERS=ON
sources '*.c' | xargs -P "$cores" -n 4 clang-tidy -p build/checks/tidy --quiet
