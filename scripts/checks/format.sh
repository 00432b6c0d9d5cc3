#!/usr/bin/env bash
# All C is as clang-format would leave it.
source "$(dirname "$0")/../common.sh"

sources '*.c' '*.h' '*.cpp' | xargs -P "$cores" -n 64 clang-format --dry-run --Werror
