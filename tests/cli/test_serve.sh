#!/usr/bin/env bash
# Starting and stopping `duru serve`. tests/server/ has the API.
# shellcheck disable=SC2317 # run_tests calls the functions
source cli/serving.sh

# set_header FILE OFFSET BYTE: changes a byte of an SQLite file's header.
set_header() { printf '%b' "$3" | dd of="$1" bs=1 seek="$2" conv=notrunc status=none; }

test_keeps_rooms_in_the_data_folder_for_their_owner_alone() {
    start_server
    ask api/rooms --data '{"game": "kalah"}'
    local id token
    id=$(jq -r .id <<<"$out")
    token=$(jq -r .token <<<"$out")
    ask "api/rooms/$id/moves" --oauth2-bearer "$token" --data '{"revision": 0, "move": "3"}'
    stop_server
    expect_equal "$(find data/duru -type f -perm 600)" data/duru/rooms.sqlite
    out=$(<log)
    expect_not_out "$token"

    start_server
    ask "api/rooms/$id/record" --output game.pgn
    ask "api/rooms/$id"
    local room=$out
    stop_server
    succeeds replay game.pgn --json
    expect_json .played '["3"]'
    expect_json "$room + . == $room" true
}

test_says_how_it_is() {
    start_server --data :memory:
    ask api/health
    expect_json '[.status, .rooms, .streams]' '["ok",0,0]'
    ask host.json
    expect_json .rooms true
    ask ''
    [[ $out == *'<!doctype html>'* || ($out == *'make site'* && $(<log) == *'make site'*) ]] ||
        fail "neither the page, nor how to get it"
    stop_server
    [[ -s :memory: ]] || fail "the rooms were not kept in a file"
}

# refuses_data MESSAGE FILE
refuses_data() {
    cp "$2" before
    run serve --port 0 --data "$2"
    expect_status 1
    expect_err "$2: $1"
    cmp before "$2" || fail "$2 was changed"
}

test_leaves_a_file_that_is_not_its_own_as_it_is() {
    start_server --data later
    stop_server
    cp later foreign
    set_header later 63 '\x7f'
    set_header foreign 68 x
    seq 1000 >notes
    refuses_data 'it was written by a later version' later
    refuses_data "it is another program's database" foreign
    refuses_data 'file is not a database' notes
    run serve --port 0 --data missing/rooms
    expect_status 1
    expect_err 'missing/rooms: No such file'
}

test_an_old_file_that_is_damaged_is_not_upgraded() {
    install -m 600 "$TESTS/formats/rooms/v1.sqlite" old
    set_header old $((5 * $(sqlite3 old 'PRAGMA page_size') + 4)) '\x04' # the log loses a row
    refuses_data 'it is damaged' old
}

test_a_file_has_one_server() {
    start_server --data rooms
    ln -s rooms alias
    refuses_data 'another duru serve is using it' rooms
    run serve --port 0 --data alias
    expect_status 1
    ask api/rooms --data '{"game": "kalah"}'
    expect_json .revision 0
    stop_server
}

test_whatever_makes_the_data_folder_makes_it_private() {
    umask 022
    DURU_TABLES='' succeeds tables build kalah:pits=2 --up-to 2
    XDG_DATA_HOME=$PWD/played succeeds play kalah --level 1 <<<1
    XDG_DATA_HOME=$PWD/trained succeeds train progress --import "$TESTS/formats/progress/v1.txt"
    XDG_DATA_HOME=$PWD/served start_server
    stop_server
    expect_equal "$(stat -c %a {data,played,trained,served}/{,duru} | sort -u)" 700
}

test_refuses_bad_flags() {
    local address
    for address in example.org ftp://example.org https:// 'https://example.org/?a' 'https://a b'; do
        refuses '--public-url must be' serve --public-url "$address"
    done
    refuses '--max-rooms must be' serve --max-rooms 0
    refuses '--expire-days must be' serve --expire-days 0
}

run_tests
