#!/usr/bin/env bash
# Long solves in one process: their values, and their journal.
source cli/support.sh
source cli/long_solves.sh

small=('kalah:pits=4,seeds=3' --journal j --job-nodes 300 --threads 1)

test_jobs_give_the_values_of_a_plain_solve() {
    local game
    for game in kalah:pits=4,seeds=3 kalah:pits=3,seeds=5,capture=empty,end=mover \
        hawalis:columns=4; do
        solve_plainly "$game"
        succeeds solve "$game" --all --journal "$game" --job-nodes 100 --threads 1 --json
        expect_plain_values
        grep -q ^split "$game" || fail "$game was never split"
    done
}

test_a_draw_is_proved() {
    succeeds solve hawalis --position '1,0,2,0,1,1/1,0,1,2,0,1 s' --journal j --job-nodes 20 --json
    expect_json .value draw
}

test_a_killed_solve_goes_on() {
    local solve=(solve 'kalah:pits=5,seeds=3' --all --journal j --job-nodes 200 --threads 1 --json)
    solve_plainly kalah:pits=5,seeds=3
    "$DURU" "${solve[@]}" >/dev/null &
    await_lines j 20
    kill -STOP $!
    run "${solve[@]}"
    kill -KILL $!
    expect_err 'in use by another solve'
    wait $! 2>/dev/null || true
    succeeds "${solve[@]}"
    expect_err 'going on from j'
    expect_plain_values
}

test_a_limit_leaves_bounds_and_a_finished_journal_needs_no_work() {
    run solve "${small[@]}" --nodes 500 --json
    expect_status 1
    expect_json '[.value, .limit, .least_margin < .most_margin]' '["unknown","nodes",true]'
    expect_err 'the same command goes on from j'
    succeeds solve "${small[@]}"
    cp j before
    succeeds solve "${small[@]}"
    cmp j before
}

test_damaged_lines_cost_only_their_work() {
    solve_plainly kalah:pits=4,seeds=3
    succeeds solve "${small[@]}" --all
    sed '0,/^score\t\([0-9]*\)\t-/s//score\t\1\t/' j | head -c -30 >damaged
    mv damaged j
    succeeds solve "${small[@]}" --all --json
    expect_err 'passed over 2 damaged'
    expect_plain_values
}

test_what_is_not_its_journal_is_left_alone() {
    succeeds solve "${small[@]}"
    cp j before
    refuses 'another solve: kalah:pits=4,seeds=3' solve kalah:pits=4,seeds=3,end=mover --journal j
    refuses 'another solve' solve "${small[@]}" 1
    cmp j before
    succeeds solve kalah:pits=4,seeds=3,end=mover --journal other
    cat j j >twice
    succeeds solve kalah:pits=4,seeds=3 --journal twice
    cat j other >mixed
    refuses 'another solve begins here' solve kalah:pits=4,seeds=3 --journal mixed
    echo 'shopping list' >notes
    refuses 'notes is not a journal' solve kalah --journal notes
    expect_equal "$(<notes)" 'shopping list'
    truncate --size 1T zeros # it takes no room, and hours to read
    refuses 'zeros is not a journal' solve kalah --journal zeros
    refuses 'hawalis and kalah' solve kalawacki --journal k
    refuses 'needs --journal' solve kalah --job-nodes 5
    refuses --proof solve hawalis --journal k --proof p
    run solve kalah --journal no/folder
    expect_status 1
}

run_tests
