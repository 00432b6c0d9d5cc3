#!/usr/bin/env bash
# The steps for backing up and restoring rooms, run as docs/serving.md has them.
# shellcheck disable=SC2317 # run_tests calls the functions
source cli/serving.sh

# follow HEADING: runs the script under it, with this test's folders and no systemd.
follow() {
    mkdir -p bin backups
    printf '#!/bin/sh\necho "$*" >>"%s/systemctl.log"\n' "$PWD" >bin/systemctl
    chmod +x bin/systemctl
    awk -v heading="### $1" '$0 == heading { found = 1 } inside && /^```/ { exit }
        inside { print } found && /^```sh/ { inside = 1 }' "$TESTS/../docs/serving.md" |
        sed "s|/var/lib/duru|$PWD/state|g; s|/var/backups|$PWD/backups|g" >steps
    [[ -s steps ]] || fail "serving.md has no steps under '$1'"
    PATH=$PWD/bin:$PATH sh steps
}

serve() {
    mkdir -p state
    start_server --data state/rooms.sqlite
}

make_room() { ask api/rooms --data '{"game": "kalah"}'; }

expect_rooms() {
    ask api/health
    expect_json .rooms "$1"
}

test_a_backup_is_made_while_rooms_change() {
    serve
    make_room
    local id token
    id=$(jq -r .id <<<"$out") token=$(jq -r .token <<<"$out")
    while [[ ! -e enough ]]; do make_room; done &
    local writer=$!
    follow 'Backing up'
    follow 'Backing up' # over the last
    touch enough
    wait "$writer"
    stop_server
    expect_equal "$(stat -c '%a %n' backups/*)" '600 backups/duru.sqlite'

    start_server --data backups/duru.sqlite
    ask "api/rooms/$id/seat" --oauth2-bearer "$token"
    expect_json .side south
    stop_server
}

test_a_restore_keeps_the_owner_and_the_files_that_it_replaces() {
    serve
    make_room
    follow 'Backing up'
    make_room
    kill -KILL "$server" # which leaves the second room in the -wal file
    wait "$server" || true
    ((EUID != 0)) || chown -R 4321:4321 state
    follow Restoring
    expect_equal "$(<systemctl.log)" $'stop duru\nstart duru'
    expect_equal "$(stat -c '%a %u:%g' state/rooms.sqlite)" "600 $(stat -c %u:%g state)"
    serve
    expect_rooms 1
    stop_server
    start_server --data state/replaced.*/rooms.sqlite
    expect_rooms 2
    stop_server
}

test_a_restore_needs_no_old_file() {
    serve
    make_room
    follow 'Backing up'
    stop_server
    rm state/*
    follow Restoring
    serve
    expect_rooms 1
    stop_server
}

expect_no_restore() {
    ! follow Restoring || fail "a bad backup was restored"
    [[ ! -e systemctl.log ]] || fail "the server was stopped"
    cmp before state/rooms.sqlite
}

test_a_missing_empty_or_damaged_backup_changes_nothing() {
    serve
    make_room
    stop_server
    cp state/rooms.sqlite before
    expect_no_restore
    touch backups/duru.sqlite
    expect_no_restore
    follow 'Backing up'
    truncate --size -4096 backups/duru.sqlite
    expect_no_restore
}

test_a_failed_backup_leaves_the_last_one() {
    serve
    follow 'Backing up'
    stop_server
    cp backups/duru.sqlite before
    rm state/*
    ! follow 'Backing up' || fail "nothing was backed up, without an error"
    cmp before backups/duru.sqlite
}

run_tests
