#!/usr/bin/env bash
# The examples build against an installed libduru, found in each way that there is, and work.
#
#     tests/package/try_library.sh PREFIX
set -euo pipefail
trap 'echo "$0: line $LINENO failed" >&2' ERR

prefix=$1
examples=$(realpath "$(dirname "$0")/../../examples")
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cd "$work"

# Under /usr all must be found with no help.
find_it=(pkg-config duru)
if [[ $prefix != /usr ]]; then
    export PKG_CONFIG_PATH=$prefix/lib/pkgconfig LD_LIBRARY_PATH=$prefix/lib CMAKE_PREFIX_PATH=$prefix
    find_it+=("--define-variable=prefix=$prefix")
fi
export CFLAGS='-Wall -Wextra -Wpedantic -Werror' CXXFLAGS='-Wall -Wextra -Wpedantic -Werror'

# ends_with PATTERN COMMAND...
ends_with() { "${@:2}" | tail -n 1 | grep -E "$1"; }
finished='^(South wins|North wins|Draw)'

read -ra shared < <("${find_it[@]}" --cflags --libs)
read -ra static < <("${find_it[@]}" --cflags --libs --static)
cc -std=c99 "$examples/play.c" "${shared[@]}" -o play
cc -std=c99 "$examples/solve.c" "${static[@]}" -static -o solve
ends_with "$finished" ./play kalawacki
ends_with '^win; best play: ' ./solve

cmake -S "$examples" -B built >/dev/null
cmake --build built >/dev/null
ends_with "$finished" built/play
ends_with '^win; best play: 3' built/solve kalah
ends_with '^level 3 scores [89]' built/match
ends_with '^[1-6]\s' built/analyse

ends_with "$finished" python3 "$examples/random_game.py" kalawacki
