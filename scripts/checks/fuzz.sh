#!/usr/bin/env bash
# Every parser stands its seeds, which include each input that once broke it, and a short fuzzing.
source "$(dirname "$0")/../common.sh"

scripts/fuzz.sh --quick
