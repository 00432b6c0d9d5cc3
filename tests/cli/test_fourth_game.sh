#!/usr/bin/env bash
# $DURU is the program with the toy of tests/toy/ in its list of games.
source cli/support.sh

test_it_is_listed_with_its_rules() {
    succeeds games
    expect_out "toy: three pits and a store"
    succeeds games toy
    expect_out "the fuller store wins"
    refuses "a number from 1 to 4" show toy:seeds=5
}

test_it_is_shown_by_its_own_rules() {
    # In Kalah this move would earn another, and the next would skip South's store.
    succeeds show toy 2 --json
    expect_json .position "2,0,3,1/2,2,2,0 n"
    succeeds show toy --position "1,0,0,0/0,0,5,0 n" 3 --json
    expect_json .position "2,1,1,1/0,0,0,1 s"
}

test_it_is_analysed() {
    succeeds analyse toy --position "1,0,1,0/0,0,0,0 s" --json
    expect_json '.lines | map([.move, .score, .proved])' '[["3",1,true],["1",0,true]]'
}

test_it_is_played_saved_and_reviewed() {
    succeeds play toy --level 1 --seed 1 --save game.pgn <<<$'1\nhint\nrules\nquit'
    expect_out "Hint: play"
    succeeds replay game.pgn --json
    expect_json '[.game, .played[0], (.played | length)]' '["toy","1",2]'
    succeeds review game.pgn
}

test_its_levels_play_a_match() {
    succeeds match toy:seeds=4 8 1 --games 40 --seed 1 --json
    expect_json '.wins > .losses' true
}

test_what_it_lacks_is_refused() {
    refuses "there is no solver for toy" solve toy
    refuses "there are no endgame tables for toy" tables build toy
    refuses "toy has no book" book build toy --output toy.book
    refuses "no net can be fitted to toy" fit toy --output toy.net
}

run_tests
