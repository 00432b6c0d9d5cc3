#!/usr/bin/env bash
# A folder of src/ includes only itself and the folders before it in this list. Only a few files
# outside src/games, which do what one game alone has, may name a game.
# The reference rules include nothing of ours, or they would not be a second opinion.
source "$(dirname "$0")/../common.sh"

layers=(base platform core engine games player coach json wasm server cli)

status=0
for folder in src/*/; do
    if [[ " ${layers[*]} " != *" $(basename "$folder") "* ]]; then
        echo "$folder has no place among the layers"
        status=1
    fi
done
for i in "${!layers[@]}"; do
    barred=$(IFS='|' && echo "${layers[*]:i+1}")
    if grep -rnE "^#include \"(\.\.|$barred)/" "src/${layers[i]}"; then
        echo "src/${layers[i]} may not include the above"
        status=1
    fi
done
naming=$(grep -rlE '#include "games/|\bDURU_(HAWALIS|KALAH|KALAWACKI)\b' src --exclude-dir=games || true)
if (($(wc -w <<<"$naming") > 10)); then
    echo "$naming"
    echo "more than 10 files outside src/games name a game: ask its descriptor instead"
    status=1
fi
for game in src/games/*/; do
    if grep -rn '^#include "games/' "$game" | grep -v "\"${game#src/}"; then
        echo "$game may not include another game"
        status=1
    fi
done
if grep -rn '^#include "' src/games/*/reference | grep -v '/reference/reference.h"'; then
    echo "the reference rules may not include the above"
    status=1
fi
exit "$status"
