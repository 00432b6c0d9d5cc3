#!/usr/bin/env bash
# Times `duru solve --positions` beside a process for each position, and checks that they agree.
#
#     bench/positions.sh [GAME [PIECES [COUNT]]]
#
# It deals COUNT (1000) seeded endgames of GAME (hawalis, or kalah), each with PIECES (8) counters or
# seeds in play. There are no tables on disk, unless DURU_TABLES names some. DURU (build/duru) is the
# program.
set -euo pipefail
export LC_ALL=C

game=${1:-hawalis} pieces=${2:-8} count=${3:-1000}
duru=$(realpath -e "${DURU:-build/duru}")
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
export DURU_TABLES=${DURU_TABLES:-$scratch/tables}

# The start gives the board's shape. Where a side's last number is 0 there, it is a store.
deal() {
    "$duru" show "$game" --json | jq -r --argjson pieces "$pieces" --argjson count "$count" '
        (.position | split("/")[0] | split(",")) as $row |
        ($row | map(select(. != "0")) | length) as $holes |
        foreach range($count) as $_ ({random: 1};
            reduce range($pieces) as $piece (.sides = [range(2) | $row | map(0)];
                .random = .random * 48271 % 2147483647 | .sides[$piece % 2][.random % $holes] += 1);
            .sides | map(join(",")) | join("/") + " s")'
}

solve_together() { "$duru" solve "$game" --positions "$scratch/positions" --threads 1 --json; }

solve_apart() {
    local position
    while read -r position; do
        "$duru" solve "$game" --position "$position" --threads 1 --json
    done <"$scratch/positions"
}

# Prints the processor's seconds, and leaves the values in a file named as the function is.
measure() {
    local TIMEFORMAT='%U %S'
    { time "$1" >"$scratch/answers" 2>&3; } 3>&2 2>&1 | awk '{ print $1 + $2 }'
    jq -c '[.position, .value, .margin]' "$scratch/answers" >"$scratch/$1"
}

deal >"$scratch/positions"
together=$(measure solve_together)
apart=$(measure solve_apart)
cmp "$scratch/solve_together" "$scratch/solve_apart"
awk -v together="$together" -v apart="$apart" 'BEGIN {
    printf "a process for each %.2f s, --positions %.2f s: %.1f times as fast\n",
        apart, together, apart / together }'
