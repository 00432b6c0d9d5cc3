#!/usr/bin/env bash
# The share of moves that `duru analyse hawalis` proves, at plies 2, 4, ... 12 of seeded random games.
#
#     bench/hawalis_analysis.sh PROGRAM...
#
# Each position goes to each program in turn, in a process of its own. There are GAMES (8) games,
# and TIME (2) seconds a position. There are no tables on disk, unless DURU_TABLES names some.
set -euo pipefail
export LC_ALL=C

programs=("${@:-build/duru}")
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
export DURU_TABLES=${DURU_TABLES:-$scratch/tables}

# Prints the moves up to each even ply of each game, a line each.
openings() {
    local random=1 game ply played legal
    for ((game = 0; game < ${GAMES:-8}; game++)); do
        played=()
        for ((ply = 1; ply <= 12; ply++)); do
            mapfile -t legal < <("${programs[0]}" show hawalis "${played[@]}" --json |
                jq -r '.moves[] | .move? // .')
            ((${#legal[@]})) || break
            random=$((random * 48271 % 2147483647))
            played+=("${legal[random / 16 % ${#legal[@]}]}")
            ((ply % 2)) || echo "${played[*]}"
        done
    done
}

openings >"$scratch/openings"
while read -ra played; do
    for program in "${programs[@]}"; do
        "$program" analyse hawalis "${played[@]}" --time "${TIME:-2}" --json 2>/dev/null </dev/null |
            jq -c --arg program "$program" --argjson ply "${#played[@]}" \
                '{$program, $ply, moves: (.lines | length), proved: (.lines | map(select(.proved)) | length)}'
    done
done <"$scratch/openings" | jq -rs '
    def share: "\((map(.proved) | add) * 100 / (map(.moves) | add) | round)%";
    group_by(.program)[] |
    "\(.[0].program): \(share) of \(map(.moves) | add) moves; by ply, \(group_by(.ply) | map(share) | join(" "))"'
