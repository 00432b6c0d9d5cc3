#!/usr/bin/env bash
# Prints what a build offers to scripts and programs, a line each: exported symbols, commands and
# flags, routes, and the JSON fields that come of really running each command and route.
#
#     tests/promises/observe.sh BUILD_FOLDER
set -euo pipefail
shopt -s inherit_errexit

build=$(realpath "$1")
samples=$(realpath "$(dirname "$0")/../formats")
export HOME XDG_DATA_HOME='' DURU_TABLES=''
HOME=$(mktemp -d)
trap 'kill $(jobs -p) 2>/dev/null; wait; rm -rf "$HOME"' EXIT
cd "$HOME"

# fields LABEL: those of the JSON on standard input. What is under `tags` and `divide` is data, and
# an event's fields are listed once for all the places that show events.
fields() {
    jq -r --arg place "$1" '
        def spelt: map(if type == "number" then "[]" else ".\(.)" end) | join("");
        (.. | .events? | arrays[] | "json \(.type) event: .\(keys[])"),
        (paths | select(last | type == "string") |
            select(.[:-1] | any(. == "tags" or . == "divide" or . == "events") | not) |
            "json \($place): \(spelt)")'
}

# of COMMAND ARGUMENT...: COMMAND is one word here, though it may be two on the command line.
of() {
    local words
    read -ra words <<<"$1"
    "$build/duru" "${words[@]}" "${@:2}" --json --seed 1 --threads 1 2>log | fields "duru $1" ||
        { cat log >&2 && false; }
}

observe_games() {
    of show hawalis l K
    of show hawalis --position '1,1,1,1/0,0,1,0 s' pass
    of show hawalis --position '3,1,0,1,0,1,0,1,0,1,0,1,0,1/0,0,1,0,0,0,0,0,0,0,0,0,0,0 s' a
    of show kalah 3 6 1
    of show kalah --position '0,1,0,4/0,0,1,4 s' 2
    of replay "$samples/record/v1.pgn"
    of perft kalah 1 --divide
    of play kalah --level 1 <<<$'1\nhint\nnonsense\nundo\nresign'
    of play kalawacki --as both < <(yes $'1\n2\n3\n4\n5\n6' | head -n 300) # for every event
    of play kalawacki --as both --die real <<<$'2\n5'
}

observe_study() {
    local ending='-,-,-,-,-,SC,35/-,-,-,-,D,-,34 s'
    of analyse kalawacki --depth 1
    of solve hawalis:columns=2 --all --proof two.proof
    of solve --check two.proof
    of solve kalah:pits=2 --all --journal two.journal
    of solve kalawacki --position "$ending" --all
    { "$build/duru" solve kalah:seeds=9 --nodes 1 --json 2>log || true; } | fields 'duru solve'
    of review - --game kalah:pits=3 --time 5 <<<'1 1 2'
    for game in hawalis:columns=2 kalah:pits=2; do
        of 'tables build' "$game" --up-to 5
        of 'tables stats' "$game"
        of 'tables verify' "$game" --deep
        of 'book build' "$game" --output small.book
        of 'book verify' "$game" small.book
    done
    of 'tables stats' hawalis:columns=2 --longest 3
    of 'tables probe' hawalis:columns=2 --position '1,0,1,0/1,0,1,0 s'
    of 'tables probe' kalah:pits=2 --position '1,1,0/1,1,0 s'
}

observe_lists() {
    local positions=$'1,1,0/1,1,0 s\nnonsense' command
    of games
    of starts kalah:pits=2,seeds=3 --count 1
    of show hawalis k --steps
    of replay "$samples/record/v1.pgn" --plies
    of 'train laps' --rounds 1
    for command in solve analyse; do
        { "$build/duru" "$command" kalah:pits=2 --positions - --json <<<"$positions" 2>log || true; } |
            fields "duru $command"
    done
    "$build/duru" --version --json | fields 'duru --version'
}

observe_engines() {
    of bench kalah --depth 1
    of match kalah:pits=2 1 2 --games 2 --sprt 0,10
    of simulate kalawacki kalah:pits=2 hawalis:columns=2 --games 4 --level random
    of fit kalawacki --games 10 --output small.net
}

observe_training() {
    of 'train lessons' kalawacki
    of 'train laps' --laps 1
    of 'train endgame' --grade 1
    of 'train progress' --import "$samples/progress/v1.txt"
}

# ask METHOD ROUTE [TOKEN [BODY]]: leaves the answer in the file `answer`. ID stands for $room.
ask() {
    curl --silent --show-error --fail-with-body --noproxy '*' --request "$1" --output answer \
        --header "Authorization: Bearer ${3-}" ${4:+--data "$4"} "${url}api/${2/ID/$room}" ||
        { cat answer >&2 && false; }
    echo "route $1 /api/$2"
    jq -rn --arg route "$1 /api/$2" "${4:-{\}}"' | keys[] | "route \($route) takes \(.)"'
    [[ $2 == */record ]] || fields "$1 /api/$2" <answer
}

# act ROUTE TOKEN [FIELD]: on the latest revision.
act() { ask POST "rooms/ID/$1" "$2" "{\"revision\": $(jq .revision answer)${3:+, $3}}"; }

observe_server() {
    local url room='' south north
    mkfifo announced
    "$build/duru" serve --port 0 --json >announced 2>log &
    head -n 1 announced >answer
    fields 'duru serve' <answer
    url=$(jq -r .url answer)
    ask GET health
    ask POST rooms '' '{"game": "kalah", "position": "1,2,3,0/1,2,3,0 s", "side": "south", "name": "A"}'
    room=$(jq -r .id answer) south=$(jq -r .token answer)
    ask POST rooms/ID/join '' '{"name": "B"}'
    north=$(jq -r .token answer)
    act moves "$south" '"move": "1"'
    act takeback "$south" '"action": "offer"'
    act takeback "$north" '"action": "decline"'
    act draw "$north" '"action": "offer"'
    act resign "$south"
    act rematch "$south" '"action": "offer"'
    act rematch "$north" '"action": "accept"'
    ask GET rooms/ID
    ask GET rooms/ID/seat "$south"
    ask GET rooms/ID/record
    ask POST rooms/ID/code "$south"
    ask POST claim '' "$(jq -c '{code}' answer)"
    curl --silent --noproxy '*' "${url}api/rooms/none" | fields 'a refusal'
    mkfifo events
    curl --silent --noproxy '*' --no-buffer "${url}api/rooms/$room/events" >events &
    sed -n '/^data: /{s///p;q}' events | fields 'GET /api/rooms/ID/events'
}

nm -D --defined-only "$build/libduru.so" | awk '{print "symbol", $3}'
"$build/describe" names | sed 's/^/command /'
"$build/duru-mpi" --help | sed -nE 's/^  (--[a-z-]+).*/command duru-mpi solve \1/p'
observe_games
observe_study
observe_lists
observe_engines
observe_training
observe_server
