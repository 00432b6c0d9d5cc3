#!/usr/bin/env bash
# A folder of src/ includes only itself and the folders before it in this list. The reference rules
# include nothing of ours, or they would not be a second opinion.
source "$(dirname "$0")/../common.sh"

layers=(base platform games game record reference tables search solve player coach json wasm server cli)

status=0
for folder in src/*/; do
    if [[ " ${layers[*]} " != *" $(basename "$folder") "* ]]; then
        echo "$folder has no place among the layers"
        status=1
    fi
done
for i in "${!layers[@]}"; do
    barred=("${layers[@]:i+1}")
    if [[ ${layers[i]} == reference ]]; then
        barred+=("${layers[@]:0:i}" duru)
    fi
    pattern=$(IFS='|' && echo "${barred[*]}")
    if [[ -d src/${layers[i]} ]] && grep -rnE "^#include \"(\.\.|$pattern)/" "src/${layers[i]}"; then
        echo "src/${layers[i]} may not include the above"
        status=1
    fi
done
exit "$status"
