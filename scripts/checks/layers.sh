#!/usr/bin/env bash
# A folder of src/ includes only itself, the folders before it in this list, and the list of games.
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
    if grep -rnE "^#include \"(\.\.|$barred)/" "src/${layers[i]}" | grep -v '"games/'; then
        echo "src/${layers[i]} may not include the above"
        status=1
    fi
done
if grep -rn '^#include "' src/games/*/reference | grep -v '/reference/reference.h"'; then
    echo "the reference rules may not include the above"
    status=1
fi
exit "$status"
