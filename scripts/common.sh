# shellcheck shell=bash
# Sourced by the other scripts, which then stop at the first error and run in the project's root.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/.."

cores=$(getconf _NPROCESSORS_ONLN)

# configure FOLDER [CMAKE_OPTION...]
configure() {
    if command -v ninja >/dev/null; then
        export CMAKE_GENERATOR=${CMAKE_GENERATOR:-Ninja}
    fi
    cmake -B "$@" --log-level=WARNING >/dev/null
}

# build FOLDER TARGET...
build() {
    MAKEFLAGS=--no-print-directory cmake --build "$1" --parallel "$cores" --target "${@:2}"
}

# sources PATTERN...: the project's own files whose names match, one a line.
sources() {
    local pattern
    for pattern in "$@"; do
        find . \( -name .git -o -name node_modules -o -path ./build -o -path ./shared \) -prune \
            -o -type f -name "$pattern" -print
    done | sed 's|^\./||' | sort
}
