#!/usr/bin/env bash
# Runs the fuzzers of tests/fuzz/ under the address and undefined-behaviour sanitizers.
#
#     scripts/fuzz.sh SECONDS [NAME...]     each for that long, from where it last left off
#     scripts/fuzz.sh --quick [NAME...]     each from its seeds, on a fixed series of inputs
#
# The seeds are tests/fuzz/seeds/NAME/ and tests/formats/NAME/. An input that fails is left in
# build/fuzz/: give it to build/checks/address/fuzz_NAME to see the fault again, and once that is
# mended, add it to the seeds.
source "$(dirname "$0")/common.sh"

scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

case ${1-} in
--quick) limit=(-seed=1 -runs=20000 -max_total_time=2) corpora=$scratch ;;
[1-9]*) limit=("-max_total_time=$1") corpora=build/fuzz ;;
*) echo "usage: $0 SECONDS|--quick [NAME...]" >&2 && exit 2 ;;
esac

names=("${@:2}")
if ((${#names[@]} == 0)); then
    mapfile -t names < <(basename -s .c tests/fuzz/fuzz_*.c | sed 's/^fuzz_//')
fi

fuzz() {
    local name=$1 log=build/fuzz/$1.log seeds
    mapfile -t seeds < <(find tests/fuzz/seeds tests/formats -type d -name "$name")
    mkdir -p "$corpora/$name"
    if TMPDIR=$scratch run_sanitized "build/checks/address/fuzz_$name" "${limit[@]}" -timeout=60 \
        "-artifact_prefix=build/fuzz/$name-" "$corpora/$name" "${seeds[@]}" >/dev/null 2>"$log"; then
        printf '%-14s %s\n' "$name" "$(tail -n 1 "$log")"
    else
        printf '%s FAILED\n%s\n' "$name" "$(tail -n 60 "$log")"
        touch "$scratch/failed"
    fi
}

configure_sanitized address address,undefined -DDURU_FUZZERS=ON
build build/checks/address "${names[@]/#/fuzz_}"
mkdir -p build/fuzz
for name in "${names[@]}"; do
    while (($(jobs -rp | wc -l) >= cores)); do
        wait -n
    done
    fuzz "$name" &
done
wait
[[ ! -e $scratch/failed ]]
