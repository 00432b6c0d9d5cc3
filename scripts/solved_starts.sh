#!/usr/bin/env bash
# Prints a line for each journal that is finished: its game, position, score and a best move.
#
#     scripts/solved_starts.sh build/duru data/journals/*.journal >data/solved.tsv
set -euo pipefail

duru=$1
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

for journal in "${@:2}"; do
    IFS=$'\t' read -r _ _ game position _ <"$journal"
    cp "$journal" "$scratch/journal"
    # With no time for a job, it reports what the journal proves. Status 1 means unfinished.
    "$duru" solve "$game" --position "$position" --journal "$scratch/journal" --time 0.000001 \
        --tables "$scratch" --json >"$scratch/report" 2>"$scratch/notes" || true
    [[ -s $scratch/report ]] || { cat "$scratch/notes" >&2 && exit 1; }
    jq -r 'select(.limit == null) |
        [.game, .position, .margin // {win: 1, draw: 0, loss: -1}[.value], .best] | @tsv' \
        "$scratch/report"
done
