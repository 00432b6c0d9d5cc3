#!/usr/bin/env bash
# shellcheck disable=SC2317 # run_tests calls the functions
source cli/support.sh

test_values_the_position_and_each_move() {
    succeeds solve hawalis:columns=3 --all --json
    expect_json '[.value, .best, .line[0], .limit, .from_book]' '["win","c","c",null,false]'
    expect_json '[.moves[] | .move + " " + .value] | join(", ")' \
        'a loss, b loss, c win, d loss, e loss, f loss'
    succeeds solve hawalis:columns=3 c
    expect_out 'loss for North, to move'
}

test_a_finished_game_has_no_best_move() {
    succeeds solve hawalis --position '0,0,0,0/0,1,0,0 s' --all --json
    expect_json '[.value, .best, .moves]' '["loss",null,[]]'
}

test_proves_a_draw_but_writes_no_proof_of_it() {
    run solve hawalis --position '1,1,1,1/1,1,1,1 s' --json --proof draw.proof
    expect_json '[.value, .best]' '["draw","pass"]'
    expect_status 1
    expect_err 'draw.proof is not written'
    [[ ! -e draw.proof ]] || fail 'a draw got a proof'
}

test_says_unknown_at_each_limit() {
    local limit
    for limit in nodes=5000 time=0.01 memory=1M; do
        run solve hawalis --no-book "--${limit%=*}" "${limit#*=}" --json
        expect_status 1
        expect_json '[.value, .best, .limit]' "[\"unknown\",null,\"${limit%=*}\"]"
        expect_err "a larger --${limit%=*}"
    done
}

test_writes_a_proof_that_checks() {
    succeeds tables build hawalis:columns=4 --up-to 6
    succeeds solve hawalis:columns=4 a --proof four.proof
    succeeds solve --check four.proof --json
    expect_json '[.game, .value, .table_reach >= 6]' '["hawalis:columns=4","win",true]'
    succeeds solve --check - --tables elsewhere <four.proof
    expect_out 'The proof holds: North wins'
    head -c 500 four.proof >short.proof
    refuses 'short.proof: the proof is cut short' solve --check short.proof
}

test_builds_a_book_that_verifies() {
    succeeds book build hawalis:columns=3 --nodes 20 --output three.book
    expect_out 'Wrote the book to three.book'
    succeeds book verify hawalis:columns=3 three.book --json
    expect_json '[.winner, .positions > 0, .leaves > 0, .most_nodes <= 20]' '["south",true,true,true]'
    refuses 'not at the start of hawalis' book verify hawalis three.book
    refuses 'this is not a Hawalis proof' solve --check three.book
}

test_resumes_a_book_and_proves_its_entries_again() {
    local build=(book build hawalis:columns=3 --nodes 20 --resume --output three.book --json) bytes
    succeeds "${build[@]}" --plies 3
    bytes=$(jq .bytes <<<"$out")
    succeeds "${build[@]}"
    expect_json ".bytes >= $bytes" true
    succeeds book verify hawalis:columns=3 three.book --json
    expect_json '.entries_proved == .entries' true
    succeeds book verify hawalis:columns=3 three.book --sample 5 --json
    expect_json .entries_proved 5
    cp three.book before.book
    refuses 'three.book: the book begins at' book build hawalis:columns=2 --resume --output three.book
    refuses 'the book is for' book build hawalis:columns=3,capture=column --resume --output three.book
    cmp -s three.book before.book || fail "a refused build changed the book"
    refuses 'for hawalis' book verify kalah --sample 5
}

# The pipe is held open, so a command that reads on waits for ever.
test_refuses_a_foreign_file_by_its_first_bytes() {
    mkfifo endless
    exec 3<>endless
    echo 'neither a proof nor a book' >&3
    refuses 'endless: this is not a Hawalis proof' solve --check endless
    echo 'neither a proof nor a book' >&3
    refuses 'endless: this is not a Hawalis book' book verify hawalis endless
    echo 'neither a proof nor a book' >&3
    refuses 'this is not a Kalah book' book verify kalah - <&3
}

test_shows_the_game_and_board_that_it_read() {
    local forgot_the_stores='1,1,1/1,1,1 s' command board
    succeeds show kalah --position "$forgot_the_stores"
    board=$(head -n 4 <<<"$out")
    for command in solve analyse 'solve --journal j'; do
        # shellcheck disable=SC2086 # the command may have a flag
        succeeds $command kalah --position "$forgot_the_stores"
        expect_out $'Game: kalah:pits=2\nPosition: 1,1,1/1,1,1 s'
        expect_out "$board"
    done
}

test_its_json_is_enough_to_repeat_the_run() {
    run solve kalah 3 --all --no-book --nodes 3000 --memory 8M --threads 1 --json
    expect_json .version "$("$DURU" --version --json | jq -r .version)"
    local first=$out again
    mapfile -t again < <(jq -r '.game, "--position=\(.position)", (.settings | to_entries[] |
        select(.value and .value != []) | "--\(.key | sub("_"; "-"))\(if .value == true then "" else "=\(.value)" end)")' <<<"$out")
    run solve "${again[@]}" --json
    expect_json 'del(.seconds)' "$(jq -c 'del(.seconds)' <<<"$first")"
}

test_refuses_bad_usage() {
    refuses 'needs a GAME' solve
    refuses 'no file missing.proof' solve --check missing.proof
    refuses 'does not go with --check' solve --check a.proof --all
    refuses 'hawalis only' solve kalah --proof a.proof
    refuses 'kalawacki has no book' book verify kalawacki
    refuses 'say where to write' book build hawalis
}

run_tests
