#!/usr/bin/env bash
# Saved games are never lost.
source cli/support.sh

# Each saved game's moves, sorted.
all_saved() { cat data/duru/games/*.pgn | "$DURU" replay - --json | jq -c .played | sort | xargs; }

# A record too large for `with_a_full_disk`.
write_large_record() {
    printf '[Game "kalah"]\n[PlayAs "both"]\n{%s} 1. 3 *\n' "$(printf 'x%.0s' {1..3000})" >game.pgn
}

# No file can grow past 2 KiB.
with_a_full_disk() {
    status=0
    out=$(ulimit -f 2 && "$DURU" "$@" 2>&1) || status=$?
}

test_new_games_leave_the_old_ones() {
    succeeds play kalah --as both <<<$'1\nnew\n2'
    succeeds play hawalis --as both <<<k
    succeeds play kalah --as both
    expect_equal "$(all_saved)" "[1] [2] [k]"
    echo mine >taken.pgn
    refuses "the file exists" play kalah --save taken.pgn
    succeeds play kalah <<<$'save taken.pgn\nquit'
    expect_equal "$(<taken.pgn)" mine
    succeeds play kalah <<<$'3\nsave taken.pgn\nyes\nsave "~/a copy.pgn"'
    succeeds replay taken.pgn --json
    expect_json .played '["3"]'
    cmp taken.pgn "a copy.pgn"
}

test_resume_takes_the_latest_unfinished_game() {
    refuses "there is no unfinished game to resume" play --resume
    succeeds play kalah --as both <<<1
    touch -d '2 minutes ago' data/duru/games/*kalah*
    succeeds play hawalis --as both <<<k
    touch -d '1 minute ago' data/duru/games/*hawalis*
    succeeds play kalawacki <<<resign
    succeeds play --resume <<<A
    succeeds play <<<$'4\na'
    succeeds play kalah --resume <<<2
    expect_equal "$(all_saved)" "[1,2] [k,A,a] []"
    refuses "there is no unfinished game of kalawacki" play kalawacki --resume
}

test_a_resumed_game_goes_on_as_if_never_left() {
    succeeds play kalawacki --as north --level 3 --seed 5 --save whole.pgn <<<$'3\n4\n5\n6'
    succeeds play kalawacki --as north --level 3 --seed 5 --save parts.pgn <<<$'3\n4'
    succeeds play --resume parts.pgn <<<$'5\n6'
    expect_equal "$(grep -v Date parts.pgn)" "$(grep -v Date whole.pgn)"
}

test_resuming_a_file_loses_nothing_in_it() {
    printf '[Game "kalah"]\n[South "Aisha"]\n1. 3! {again}' >one.pgn
    succeeds play --resume one.pgn --as both <<<1
    succeeds replay one.pgn --pgn
    expect_out '[South "Aisha"]'
    expect_out '1. 3! {again} 1 *'
    local text
    for text in $'Club night\n[Game "kalah"] 3' '[Game "kalah"] 3 * [Game "kalah"] 2 1-0'; do
        echo "$text" >more.pgn
        succeeds play --resume more.pgn --as both <<<1
        expect_equal "$(<more.pgn)" "$text"
    done
    expect_equal "$(all_saved)" "[3,1] [3,1]"
    refuses "the saved game is kalah, not hawalis" play hawalis --resume one.pgn
    echo '[Game "kalah"] 3 3' >bad.pgn
    refuses "bad.pgn, line 1, game 1: move 2" play --resume bad.pgn
}

# resumed MOVETEXT INPUT: what the file's moves become.
resumed() {
    printf '[Game "kalah"]\n%s\n' "$1" >game.pgn
    succeeds play --resume game.pgn --as both <<<"$2"
    succeeds replay game.pgn --pgn
    out=${out#*$'\n\n'}
}

test_what_is_taken_back_stays_as_a_variation() {
    local text='1. 3 {a} 6! {b} (1. 5) 2 {c}'
    resumed "$text" undo
    expect_equal "$out" '1. 3 {a} 6! {b} (1. 5) (1. 6 2 {c}) *'
    resumed "$text" $'undo\nundo\n1'
    expect_equal "$out" '1. 3 {a} 1 (1. 6! {b} (1. 5) 2 {c}) *'
    resumed "$text" $'undo\nundo\nundo'
    expect_equal "$out" "($text) *"
    resumed "$text" $'undo\nundo\n1\nundo\n6\n2'
    expect_equal "$out" "$text *"
    resumed '1. 3 {a} 1-0' $'undo\n1'
    expect_equal "$out" '1. 3 {a} (1. 3 {recorded as 1-0}) 1 *'
}

test_two_terminals_on_one_file_keep_both_games() {
    local line
    echo '[Game "kalah"] [PlayAs "both"] 3' >game.pgn
    mkfifo moves changes
    "$DURU" play --resume game.pgn --json <moves >changes 2>first.txt &
    exec 3>moves 4<changes
    echo 1 >&3
    read -r line <&4
    succeeds play --resume game.pgn <<<4
    echo 5 >&3
    exec 3>&-
    wait $!
    grep -q "something else has changed game.pgn" first.txt
    expect_equal "$(all_saved)" "[3,1,5]"
    succeeds replay game.pgn --json
    expect_json .played '["3","1","4"]'
}

test_save_cannot_name_a_resumed_file_that_holds_more() {
    printf 'Club night\n[Game "kalah"] 3\n' | tee before.pgn >game.pgn
    refuses "holds more than this game" play --resume game.pgn --save game.pgn
    cmp game.pgn before.pgn
}

test_a_full_disk_leaves_the_earlier_file() {
    write_large_record
    cp game.pgn before.pgn
    with_a_full_disk play --resume game.pgn <<<1
    expect_status 1
    expect_out "cannot write"
    expect_out "1. 3 1 *"
    cmp game.pgn before.pgn
    expect_equal "$(ls -A)" $'before.pgn\ngame.pgn'
}

test_a_game_can_be_rescued_from_a_failing_folder() {
    touch data
    succeeds play kalah --as both <<<$'3\nnew\nsave rescued.pgn\n1'
    expect_err "cannot make the folder"
    expect_out "This game is not saved"
    succeeds replay rescued.pgn --json
    expect_json .played '["3","1"]'
    run play kalah <<<'save no/such/folder.pgn'
    expect_status 1
}

test_a_kill_leaves_a_whole_file() {
    local round line
    write_large_record
    mkfifo changes
    for round in {1..8}; do
        "$DURU" play --resume game.pgn --json < <(yes $'1\nundo') >changes 2>/dev/null &
        exec 3<changes
        read -r line <&3
        [[ $line ]] || fail "the game did not start"
        sleep "0.00$round"
        kill -KILL $!
        wait $! 2>/dev/null || true
        exec 3<&-
        succeeds replay game.pgn --json
        expect_json '.played[0]' 3
    done
}

run_tests
