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

# configure_sanitized NAME SANITIZERS [CMAKE_OPTION...]: build/checks/NAME, with clang.
configure_sanitized() {
    configure "build/checks/$1" -DCMAKE_C_COMPILER=clang -DCMAKE_BUILD_TYPE=None "${@:3}" \
        "-DCMAKE_C_FLAGS=-O1 -gline-tables-only -Werror -fsanitize=$2 -fno-sanitize-recover=all"
}

# run_sanitized COMMAND...: the sanitizers of clang 14 cannot start where the kernel randomises
# addresses widely.
run_sanitized() {
    if setarch --addr-no-randomize true 2>/dev/null; then
        setarch --addr-no-randomize "$@"
    else
        "$@"
    fi
}

# sources PATTERN...: the project's own files whose names match, one a line.
sources() {
    local pattern
    for pattern in "$@"; do
        find . \( -name .git -o -name node_modules -o -path ./build -o -path ./shared \) -prune \
            -o -type f -name "$pattern" -print
    done | sed 's|^\./||' | sort
}
