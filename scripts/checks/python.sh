#!/usr/bin/env bash
# All Python passes flake8, and mypy at its strictest.
source "$(dirname "$0")/../common.sh"

sources '*.py' | xargs flake8 --max-line-length 100
sources '*.py' | xargs mypy --strict --cache-dir build/checks/mypy
