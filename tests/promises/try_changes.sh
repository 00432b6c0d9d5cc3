#!/usr/bin/env bash
# Edits a copy of the headers: declarations.sh must lose a line for each change that would break a
# compiled program, and none for one that would not.
set -euo pipefail
cd "$(dirname "$0")"

export LC_ALL=C
copy=$(mktemp -d)
trap 'rm -rf "$copy"' EXIT
./declarations.sh ../../include | sort >"$copy/before"

# loses START HEADER SED_SCRIPT: the first line to go begins with START; '' if none may.
loses() {
    local gone
    cp -r ../../include/duru "$copy"
    sed -i "$3" "$copy/duru/$2"
    ./declarations.sh "$copy" | sort >"$copy/after"
    gone=$(comm -23 "$copy/before" "$copy/after")
    if cmp -s "$copy/before" "$copy/after" || [[ $gone != "$1"* || (-z $1 && -n $gone) ]]; then
        echo "after '$3' in $2, expected to lose '$1', and lost '$gone'"
        exit 1
    fi
}

loses 'constant DURU_DRAW = 2' base.h 's/DURU_DRAW = 2/DURU_DRAW = 4/'
loses 'struct duru_error field 1' base.h 's/message\[508\]/message[600]/'
loses 'struct duru_line field 1' engine.h 's/double score;/float score;/'
loses 'struct duru_line field 1' engine.h 's/double score;/int rank; &/'
loses 'struct duru_progress has 2' base.h 's/^} duru_progress;/int more; &/'
loses 'function duru_engine_depth' engine.h 's/int duru_engine_depth/long duru_engine_depth/'
loses '' engine.h 's/^} duru_line;/int more; &/'
loses '' base.h 's/DURU_LOSS = 3/&, DURU_OTHER = 4/'
