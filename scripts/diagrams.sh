#!/usr/bin/env bash
# Draws the pictures of docs/rules.md, each with the last `duru show` command above it on that page.
# usage: [DURU=program] scripts/diagrams.sh [FOLDER]
source "$(dirname "$0")/common.sh"

folder=${1:-docs/images/rules}
mkdir -p "$folder"
while read -r line; do
    if [[ $line == "duru show "* ]]; then
        arguments=${line#duru }
    elif [[ $line =~ \(images/rules/(.*)\) ]]; then
        xargs "${DURU:-build/duru}" <<<"$arguments --svg -" >"$folder/${BASH_REMATCH[1]}"
    fi
done <docs/rules.md
