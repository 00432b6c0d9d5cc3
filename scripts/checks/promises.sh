#!/usr/bin/env bash
# No exported symbol, command, flag, route or JSON field has gone, no declaration in the headers has
# changed, and each new one is on the list. With --add it puts the new ones there. Nothing is ever
# taken off.
source "$(dirname "$0")/../common.sh"

export LC_ALL=C
promised=tests/promises/promised.txt
observed=build/checks/observed.txt

scripts/build.sh duru duru-mpi libduru describe
mkdir -p build/checks
tests/promises/try_changes.sh
{ tests/promises/declarations.sh include && tests/promises/observe.sh build; } | sort -u >"$observed"
if [[ ${1-} == --add ]]; then
    sort -u -o "$promised" "$promised" "$observed"
fi

comm -23 "$promised" "$observed" | sed 's/^/promised, and gone: /'
comm -13 "$promised" "$observed" | sed "s|^|new; promise it with \`bash $0 --add\`: |"
cmp -s "$promised" "$observed"
