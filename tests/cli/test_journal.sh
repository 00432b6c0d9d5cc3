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

test_a_damaged_heading_costs_nothing() {
    succeeds solve "${small[@]}"
    mv j sound
    local length at byte
    length=$(head -n 1 sound | wc -c)
    for ((at = 0; at < length - 1; at += 6)); do
        for byte in '#' '\n' '\0'; do
            cp sound j
            printf %b "$byte" | dd of=j bs=1 seek="$at" conv=notrunc status=none
            succeeds solve "${small[@]}"
            expect_err 'passed over'
            expect_equal "$(wc -c <j)" "$(wc -c <sound)"
        done
    done
    refuses 'does not name this solve' solve kalah:pits=4,seeds=3,end=mover --journal j
    succeeds solve kalah:pits=4,seeds=3,end=mover --journal other
    sed '1s/^d/D/' other | cat sound - >j
    refuses 'another solve begins here' solve "${small[@]}"
}

test_who_wins_is_settled_before_the_margin() {
    local runs
    for ((runs = 0; runs < 100; runs++)); do
        run solve kalah:pits=5,seeds=3 "${small[@]:1}" --nodes 1 --json
        [[ $err == *'at least +2? about '*'% done'* ]] || break
    done
    ((runs > 0)) || fail 'the first question was another'
    expect_json '[.least_margin > 0, .most_margin > 10]' '[true,true]'
    expect_err ' wins; margin from +'
}

test_a_job_that_is_split_keeps_what_it_had_proved() {
    run solve kalah:pits=5,seeds=4 --journal j --nodes 20000 --threads 1
    awk '$1 == "split" && $5 > 0 { cut = 1 } cut && $1 == "score" && $5 == 0 { kept = 1 }
        END { exit !kept }' j || fail 'nothing was kept'
    succeeds solve kalah:pits=5,seeds=4 --journal j --json
    expect_json .margin 10
}

test_a_job_that_grows_hard_pauses_and_proves_nothing() {
    local solve=(solve hawalis:columns=5 --journal j --job-nodes 60000 --threads 1 --json)
    succeeds "${solve[@]}"
    expect_json '[.value, .best]' '["win","h"]'
    local nodes results
    nodes=$(jq .nodes <<<"$out")
    results=$(grep -cP '^score\t\d+\t(-?\d)\t\1\t' j)
    grep -qP '^score\t\d+\t-1\t1\t[1-9]' j || fail 'no job paused'
    succeeds "${solve[@]}"
    expect_err "$results results, worth $nodes nodes"
}

test_a_run_shorter_than_a_job_gains_or_says_why_not() {
    run solve kalah:seeds=6 --journal j --time 0.000001
    expect_err 'too short to begin a job'
    local solve=(solve kalah:seeds=6 --journal j --job-nodes 200000000000000 --threads 1) seconds
    for seconds in 0.2 1 5 25; do
        run "${solve[@]}" --time "$seconds"
        [[ $err == *'too short to begin a job'* ]] || break
    done
    expect_status 1
    grep -qP '^split\t\d+\t\S+\t\S+\t[1-9]' j || fail 'the job that was cut short left no trace'
}

test_a_journal_is_matched_by_the_rules_of_play() {
    local position='3,3,3,3,0/3,3,3,3,0 s'
    succeeds solve "${small[@]}"
    cp j before
    succeeds solve kalah:seeds=9 --position "$position" --journal j
    cmp j before
    succeeds solve kalah --position "$position" --journal other
    cat other >>j
    succeeds solve "${small[@]}"
}

test_results_are_proved_again() {
    local game
    for game in kalah:pits=4,seeds=3 hawalis:columns=4; do
        succeeds solve "$game" --journal "$game" --job-nodes 300 --threads 1
        succeeds solve "$game" --journal "$game" --recheck 3 --threads 1 --json
        expect_json '[.proved, .results > 3]' '[3,true]'
    done
    refuses 'there is no journal missing' solve kalah --journal missing --recheck 1
    refuses '--recheck needs --journal' solve kalah --recheck 1
}

# Lines do not name their rules, so those of another game pass for sound ones.
test_a_false_result_is_found() {
    succeeds solve "${small[@]}"
    succeeds solve "${small[@]}" --recheck 1000 --json
    expect_json '.proved == .results' true
    succeeds solve kalah:pits=4,seeds=3,sowing=avalanche --journal other --job-nodes 30 --threads 1
    tail -n +2 other >>j
    run solve "${small[@]}" --recheck 1000
    expect_status 1
    expect_err 'it is false'
}

test_the_shipped_results_are_those_of_the_shipped_journals() {
    expect_equal "$("$TESTS/../scripts/solved_starts.sh" "$DURU" "$TESTS"/../data/journals/*.journal)" \
        "$(<"$TESTS/../data/solved.tsv")"
}

test_a_solved_start_answers_at_once_under_its_own_rules_alone() {
    local game
    for game in kiarabu hawalis:columns=8,capture=column; do
        succeeds solve "$game" --json
        expect_json '[.value, .best, .from_book, .nodes]' '["win","g",true,0]'
    done
    succeeds solve hawalis:columns=8 --json
    expect_json '[.value, .best, .from_book, .nodes]' '["win","f",true,0]'
    succeeds solve kalah:seeds=6 --json
    expect_json '[.margin, .best, .from_book, .nodes]' '[4,"1",true,0]'
    for game in 'kiarabu --no-book' 'kiarabu g' kalah:seeds=6,capture=empty; do
        # shellcheck disable=SC2086 # it holds several words
        run solve $game --nodes 1 --threads 1 --json
        expect_json '[.value, .from_book]' '["unknown",false]'
    done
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
    refuses 'kalawacki has no long solves' solve kalawacki --journal k
    refuses 'needs --journal' solve kalah --job-nodes 5
    refuses --proof solve hawalis --journal k --proof p
    run solve kalah --journal no/folder
    expect_status 1
}

run_tests
