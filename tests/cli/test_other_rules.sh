#!/usr/bin/env bash
# No book, table, proof or journal answers under rules that it was not made for, and a net says
# when it does. `direction` changes only the drawing, so it shares them all.
source cli/support.sh

samples=$TESTS/formats

test_built_in_books() {
    local game
    for game in "hawalis:capture=column k" "kalah:leftovers=finisher 3" "kalah:sowing=avalanche 3"; do
        run solve "${game% *}" "${game#* }" --nodes 1000 --json
        expect_json '[.value, .from_book]' '["unknown",false]'
    done
    succeeds solve hawalis:direction=clockwise --nodes 1000 --json
    expect_json '[.value, .from_book]' '["win",true]'
}

test_book_files() {
    refuses "the book is for hawalis:columns=2," \
        book verify hawalis:columns=2,capture=column "$samples/hawalis_book/v1.book"
    refuses "the book is not for" \
        book verify kalah:pits=3,seeds=2,leftovers=finisher "$samples/kalah_book/v1.book"
    succeeds book verify hawalis:columns=2,direction=clockwise "$samples/hawalis_book/v1.book"
}

test_tables() {
    local game
    for game in hawalis:columns=4,capture=column kalah:pits=4,{sowing=avalanche,leftovers=finisher}; do
        run tables stats "$game" --tables "$samples/table"
        expect_status 1
        expect_err "there are no tables for $game"
    done
    succeeds tables verify hawalis:columns=4,direction=clockwise --tables "$samples/table" --json
    expect_json .reach 4
}

test_a_proof_is_checked_by_its_own_rules() {
    # c wins under the usual rules, and loses under these.
    succeeds solve hawalis:columns=2,capture=column c --proof c.proof
    succeeds solve --check c.proof --json
    expect_json '[.game, .value]' '["hawalis:columns=2,capture=column","win"]'
    succeeds solve hawalis:columns=2 c --json
    expect_json .value loss
}

test_journals() {
    cp "$samples"/journal/* .
    refuses "the journal of another solve" \
        solve hawalis:columns=3,capture=column --journal v1-hawalis.journal
    refuses "the journal of another solve" \
        solve kalah:pits=4,seeds=3,leftovers=finisher --journal v1-kalah.journal
    succeeds solve hawalis:columns=3,direction=clockwise --journal v1-hawalis.journal
    expect_err "going on from"
}

test_nets() {
    succeeds analyse hawalis:capture=column k --nodes 100 --json
    expect_json .other_rules hawalis:columns=7
    local game=kalawacki:D1=others-on command
    for command in "analyse $game --nodes 100" "simulate $game --games 2 --level 1 --records a.pgn" \
        "match $game 1 2 --games 2" "review a.pgn --time 0.1" "play $game"; do
        read -ra words <<<"$command"
        succeeds "${words[@]}"
        expect_err "estimates for $game come from a net fitted to other rules (kalawacki)"
    done
    succeeds analyse hawalis:direction=clockwise k --nodes 100 --json
    expect_json .other_rules null
}

run_tests
