#!/usr/bin/env bash
# shellcheck disable=SC2317 # run_tests calls the functions
source cli/support.sh

# South wins in 51 plies, the longest of two against two.
long_win='0,0,0,0,0,0,0,0,0,2,0,0,0,0/0,0,0,0,0,0,0,0,0,0,1,1,0,0 s'

# fails MESSAGE ARGUMENT...: exit status 1, with MESSAGE as part of the error, and no result.
fails() {
    run "${@:2}"
    expect_status 1
    expect_err "$1"
    expect_equal "$out" ''
}

test_builds_probes_counts_and_verifies() {
    succeeds tables build hawalis --up-to 4
    expect_err '29841 positions to solve'
    expect_out 'reach 4 counters'
    succeeds tables probe hawalis --position "$long_win" --json
    expect_json '[.value, .distance, .best, .moves]' \
        '["win",51,"j",[{"move":"j","value":"win","distance":51}]]'
    succeeds tables probe hawalis --position "$long_win" j
    expect_out 'North to move: loss, distance 50'
    succeeds tables stats hawalis --longest 4 --json
    expect_json '.classes[4] | [.mover, .opponent, .wins, .draws, .losses, .longest_win]' \
        '[2,2,6377,0,4648,51]'
    succeeds tables verify hawalis --deep --json
    expect_json '[.files, .reach, .values_checked]' '[6,4,29841]'
}

test_says_how_to_get_what_is_lacking() {
    fails 'run: duru tables build hawalis --up-to 4' tables probe hawalis --position "$long_win"
    fails 'there are no tables' tables stats hawalis
    fails 'there are no tables' tables verify hawalis
    succeeds tables build hawalis --up-to 4
    rm tables/hawalis-7-1v2.table
    fails 'hawalis-7-1v2.table is missing' tables verify hawalis
}

test_picks_a_size_that_suits_the_machine() {
    succeeds tables build hawalis --dry-run --memory 120M --threads 2 --json
    expect_json .up_to 10
    expect_err 'going up to 10 counters'
    succeeds tables build kalah --dry-run --memory 1T --json
    expect_json '.up_to | . >= 16 and . <= 24' true
    succeeds tables build hawalis:columns=2 --json
    expect_json '[.up_to, .reach]' '[16,16]'
    succeeds tables build kalah --memory 8M --threads 1 --json
    local reach
    reach=$(jq .reach <<<"$out")
    succeeds tables build kalah --memory 8M --threads 1 --json
    expect_json '[.reach, .positions]' "[$reach,0]"
}

test_refuses_bad_usage() {
    refuses --up-to tables build hawalis --up-to 1
    refuses --position tables probe hawalis
    refuses 'no endgame tables for kalawacki' tables build kalawacki --up-to 4
}

test_refuses_what_will_not_fit_before_it_starts() {
    fails 'of memory' tables build hawalis --up-to 11 --memory 64M
    fails 'of memory' tables build hawalis --up-to 56
    succeeds tables build hawalis --up-to 9 --dry-run --json
    expect_json '.memory_bytes > 0 and .disk_bytes > 0' true
    [[ ! -e tables ]] || fail 'the folder was made'
}

test_names_every_faulty_file_and_replaces_them() {
    succeeds tables build hawalis --up-to 4
    cp -r tables sound
    printf 'spoilt' | dd of=tables/hawalis-7-2v2.table bs=1 seek=200 conv=notrunc status=none
    truncate -s -1 tables/hawalis-7-1v3.table
    cp tables/hawalis-7-1v2.table tables/hawalis-7-2v1.table
    fails '2v2.table is damaged' tables probe hawalis --position "$long_win" --json
    fails 'table is' tables stats hawalis
    fails '2v2.table is damaged' tables verify hawalis
    expect_err '1v3.table is cut short'
    expect_err '2v1.table is foreign'
    succeeds tables build hawalis --up-to 4
    expect_out 'faulty files were replaced'
    diff -r tables sound
}

test_a_write_that_fails_leaves_only_whole_files() {
    (
        trap '' XFSZ
        ulimit -f 8
        fails 'cannot write' tables build hawalis --up-to 6
    )
    succeeds tables verify hawalis --deep
}

test_goes_on_after_a_kill() {
    "$DURU" tables build hawalis --up-to 11 --threads 1 2>/dev/null &
    while [[ ! -e tables/hawalis-7-3v3.table ]]; do
        kill -0 $!
        sleep 0.01
    done
    kill -KILL $!
    wait $! 2>/dev/null || true
    succeeds tables verify hawalis
    local kept
    kept=$(ls -i tables/hawalis-7-3v3.table)
    succeeds tables build hawalis --up-to 8
    expect_equal "$(ls -i tables/hawalis-7-3v3.table)" "$kept"
    succeeds tables stats hawalis --json
    expect_json '.classes[] | select(.mover == 2 and .opponent == 6) | [.wins, .draws]' \
        '[487883,4142]'
}

test_two_builds_at_once_give_the_files_of_one() {
    succeeds tables build hawalis --up-to 7 --tables alone
    "$DURU" tables build hawalis --up-to 7 >/dev/null 2>&1 &
    succeeds tables build hawalis --up-to 7
    wait $!
    diff -r tables alone
}

test_a_pipe_in_place_of_a_table_is_not_waited_on() {
    mkdir tables
    mkfifo tables/hawalis-3-1v2.table tables/kalah-3-occupied-either-2.table
    for game in hawalis:columns=3 kalah:pits=3; do
        run tables build "$game" --up-to 4
        expect_status 1
        expect_err ".table: it is not a plain file"
    done
}

run_tests
