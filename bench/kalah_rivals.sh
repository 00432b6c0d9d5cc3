#!/usr/bin/env bash
# Times duru beside two other Kalah solvers, which must be built already. Every run starts from
# nothing, so its table building counts.
#
#     bench/kalah_rivals.sh irving FOLDER [TABLE_SEEDS...]    FOLDER has generator and kalah-s
#     bench/kalah_rivals.sh cmancala PROGRAM [TABLE_SEEDS...]
#     bench/kalah_rivals.sh avalanche PROGRAM [TABLE_SEEDS...]    CMancala, with sowing=avalanche
#     bench/kalah_rivals.sh tables FOLDER [TABLE_SEEDS]       Irving's generator alone
#
# A rival is run once for each size of its endgame tables, and its best time counts. SEEDS (4) is the
# seeds a pit, HASH_BITS (24) the size of the rival's hash table, and DURU (build/duru) the program.
set -euo pipefail
export LC_ALL=C

if (($# < 2)) || [[ ! $1 =~ ^(irving|cmancala|avalanche|tables)$ ]]; then
    sed -n '2,11s/^# \?//p' "$0" >&2
    exit 2
fi
contest=$1
rival=$(realpath -e "$2")
sizes=("${@:3}")
duru=$(realpath -e "${DURU:-build/duru}")
seeds=${SEEDS:-4}
hash_bits=${HASH_BITS:-24}
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

# Each of these runs in an empty folder, and prints the margin that was found, if any.

rival_tables() {
    printf '4\nc %d\nq\n' "$1" | "$rival/generator" >/dev/null
}

rival_irving() {
    rival_tables "$1"
    "$rival/kalah-s" -t "$hash_bits" -e "$1" s "$seeds" | sed -n 's/^Move: .* r \([-0-9]*\),.*/\1/p'
}

# cmancala MODE TABLE_OPTIONS
cmancala() {
    printf '%s\n' "stones $seeds" "mode $1" "egdb $2" "cache $hash_bits" 'time 0' 'depth 0' 'book false' \
        'progress false' 'autoplay false' 'player 1 ai' start step last quit |
        "$rival" | sed -n 's/.*Evaluation: *\([-0-9]*\).*/\1/p' | tail -n 1
}

rival_cmancala() { cmancala classic "$1"; }
rival_avalanche() { cmancala avalanche "$1 --avalanche"; }

duru_tables() {
    "$duru" tables build kalah:capture=empty --up-to "${sizes[0]}" --tables . --threads "$1" &>/dev/null
}

duru_solve() {
    "$duru" solve "kalah:seeds=$seeds,$1" --no-book --tables . --threads "$2" --json | jq .margin
}

duru_irving() { duru_solve capture=empty "$1"; }
duru_cmancala() { duru_solve capture=occupied "$1"; }
duru_avalanche() { duru_solve sowing=avalanche "$1"; }

# measure LABEL COMMAND...: prints a row, and sets $wall and $cpu.
measure() {
    local TIMEFORMAT='%R %U %S' folder user system
    folder=$(mktemp -d -p "$scratch")
    { time (cd "$folder" && "${@:2}" >"$scratch/margin" 2>&3); } 3>&2 2>"$scratch/time"
    read -r wall user system <"$scratch/time"
    cpu=$(jq -n "$user + $system")
    printf '%-28s %8.2f %8.2f %7s' "$1" "$wall" "$cpu" "$(<"$scratch/margin")"
    rm -r "$folder"
}

if ((${#sizes[@]} == 0)); then
    case $contest in
    tables) sizes=(20) ;;
    avalanche) sizes=(14 15 16 17) ;;
    *) sizes=(15 16 17 18) ;;
    esac
fi
printf '%-28s %8s %8s %7s %s\n' '' 'wall, s' 'CPU, s' margin ' times as fast, by wall and CPU'
best_wall=1e9 best_cpu=1e9
for size in "${sizes[@]}"; do
    measure "rival, tables to $size" "rival_$contest" "$size"
    echo
    best_wall=$(jq -n "[$best_wall, $wall] | min")
    best_cpu=$(jq -n "[$best_cpu, $cpu] | min")
done
for threads in 1 "$(nproc)"; do
    measure "duru, --threads $threads" "duru_$contest" "$threads"
    printf ' %7.1f %7.1f\n' "$(jq -n "$best_wall / $wall")" "$(jq -n "$best_cpu / $cpu")"
done
