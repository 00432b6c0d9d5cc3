#!/usr/bin/env bash
# Builds CMake targets in build/.
#
#     scripts/build.sh TARGET...
source "$(dirname "$0")/common.sh"

configure build
build build "$@"
