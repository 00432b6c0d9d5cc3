#!/usr/bin/env bash
# play on a terminal, which `script` provides.
source cli/support.sh

# Starts duru on a terminal of 80 by 24, with its keyboard on descriptor 3.
start() {
    ran=$*
    mkfifo keys
    : >screen
    TERM=xterm SHELL=/bin/sh timeout 60 script -qefc "stty cols 80 rows 24; exec '$DURU' $*" \
        /dev/null <keys >screen &
    exec 3>keys
}

# await TEXT [COUNT]: until that has been drawn so many times.
await() {
    local tries
    for ((tries = 0; tries < 1500; tries++)); do
        out=$(<screen)
        (($(grep -oF -- "$1" <<<"$out" | wc -l) < ${2-1})) || return 0
        sleep 0.02
    done
    fail "'$1' never appeared"
}

finish() {
    status=0
    wait $! || status=$?
    out=$(<screen)
    expect_status 0
}

test_moves_are_sown_step_by_step_in_colour() {
    start play kalah --as both --animation fast
    await "South's move: "
    printf '1\r' >&3
    await "North's move: "
    [[ $out == *"4 in hand"*"3 in hand"*"2 in hand"*"1 in hand"*"South played 1"* ]] ||
        fail "the seeds were not dropped one by one"
    expect_out $'\e[0;36m'
    printf 'quit\r' >&3
    finish
}

test_lines_are_edited_and_completed() {
    NO_COLOR=1 start play kalah --as both --animation off --save game.pgn
    await "South's move: "
    printf '9\b3\r' >&3
    await "South's move: " 2
    printf 'resi\t\r' >&3
    await "Game over"
    printf '\004' >&3
    finish
    expect_not_out $'\e[0;'
    succeeds replay game.pgn --json
    expect_json '[.played, .result]' '[["3"],"north"]'
}

test_arabic_digits_are_read_without_a_locale() {
    LC_ALL=C start play kalah --as both --animation off
    await "South's move: "
    printf '٢\r' >&3
    await "South played 2"
    printf 'quit\r' >&3
    finish
}

test_ctrl_c_ends_a_thought_and_then_the_program() {
    start play kalawacki --time 1000 --threads 1 --memory 4M
    await "Your move: "
    printf 'hint\r' >&3
    await "thinking"
    printf '\003' >&3
    await "Your move: " 2
    expect_out "Hint: play"
    printf '\003' >&3
    finish
}

run_tests
