#!/usr/bin/env bash
# All shell scripts pass shellcheck.
source "$(dirname "$0")/../common.sh"

sources '*.sh' '*.bash' '*.sbatch' | xargs -P "$cores" -n 16 shellcheck -x -P tests:scripts:scripts/checks .ci/run
