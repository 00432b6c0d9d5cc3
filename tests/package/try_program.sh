#!/usr/bin/env bash
# An installed duru does its main jobs, away from the checkout and for an ordinary user.
#
#     tests/package/try_program.sh PREFIX [--with-page]
set -euo pipefail
trap 'echo "$0: line $LINENO failed" >&2' ERR

prefix=$1
home=$(mktemp -d)
trap 'rm -rf "$home"' EXIT
cd "$home"

as_user=(env -i "HOME=$home")
if ((EUID == 0)); then
    chown nobody .
    as_user=(setpriv --reuid=nobody --regid=nogroup --clear-groups "${as_user[@]}")
fi
duru() { "${as_user[@]}" "$prefix/bin/duru" "$@"; }

# holds FILTER: of the last JSON value on standard input.
holds() { jq --slurp --exit-status "last | $1" >/dev/null; }

for game in hawalis kalah kalawacki; do
    move=$(duru show "$game" --json | jq -r '.moves[0]')
    duru play "$game" --level 6 --save "$game.pgn" <<<"$move" >/dev/null
    duru replay "$game.pgn" --json | holds '.played | length > 0'
done
duru solve hawalis --nodes 100000 --json | holds '.value == "win" and .from_book'
duru solve kalah --nodes 100000 --json | holds '.margin == 8 and .from_book'
duru tables build hawalis:columns=3 --up-to 6 >/dev/null 2>&1
duru solve hawalis:columns=3 --proof three.proof >/dev/null 2>&1
duru solve --check three.proof >/dev/null

if [[ ${2-} == --with-page ]]; then
    mkfifo announced
    "${as_user[@]}" "$prefix/bin/duru" serve --port 0 --json >announced &
    trap 'kill "$!"; wait "$!"; rm -rf "$home"' EXIT
    url=$(head -n 1 announced | jq -r .url)
    get() { curl --silent --show-error --fail --noproxy '*' "$url$1" "${@:2}"; }
    get "" | grep -i '<!doctype html' >/dev/null
    get hawalis.book --output /dev/null
    get api/rooms --data '{"game": "hawalis"}' | holds '.token'
fi
