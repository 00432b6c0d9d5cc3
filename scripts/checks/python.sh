#!/usr/bin/env bash
# All Python passes ruff, and mypy at its strictest.
source "$(dirname "$0")/../common.sh"

scripts/dependencies.sh python
PATH=$PWD/build/environments/python/bin:$PATH

mapfile -t files < <(sources '*.py' '*.pyi')
ruff format --diff --quiet "${files[@]}"
ruff check --quiet "${files[@]}"
mypy "${files[@]}"
