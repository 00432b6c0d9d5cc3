#!/usr/bin/env bash
# show and perft.
source cli/support.sh

test_json_has_the_promised_fields() {
    succeeds show kalah --position '0,0,1,5/2,0,0,6 s' 3 --json
    expect_json '[.position, .result, .reason, .moves, .events[0].type]' \
        '["0,0,0,6/0,0,0,8 s","north","empty-row",[],"lift"]'
    succeeds show kalawacki 1 2:5 --json
    expect_json '[.result, .reason, .played, .moves]' \
        '[null,null,["1","2:5"],["1","2","3","4","5","6"]]'
}

# The board ends at the first blank line.
expect_board() { expect_equal "${out%%$'\n\n'*}" "$(<"$TESTS/cli/boards/$1.txt")"; }

test_a_plain_board_shows_the_last_move() {
    succeeds show hawalis:columns=3 a
    expect_board hawalis
    expect_out "South played a: 1 round in 3 laps, ends in c."
    expect_out "North to move: A B C D E F"
    succeeds show kalah:pits=4 1 2 --as north
    expect_board kalah
    succeeds show kalawacki 1 2:2
    expect_board kalawacki
}

test_unicode_follows_the_locale() {
    LC_ALL=C.UTF-8 succeeds show kalah
    expect_out "╭"
    expect_not_out $'\e'
}

expect_narrow() {
    expect_equal "$(grep -v '^Position' <<<"$out" | awk 'length > 79')" ""
}

test_the_largest_boards_fit_80_columns() {
    local pits tall
    succeeds show hawalis:columns=8 a
    expect_narrow
    for pits in 1 7 8 10 11 12; do
        succeeds show "kalah:pits=$pits,seeds=12" 1
        expect_narrow
    done
    succeeds show kalah --position '287,0,0,0,0,0,0,0,0,0,0,0,0/1,0,0,0,0,0,0,0,0,0,0,0,0 s'
    expect_out "287"
    tall=$(printf 'H%.0s' {1..71})
    succeeds show kalawacki --position "$tall,-,-,-,-,x,0/-,-,-,-,-,S,0 s"
    expect_narrow
    expect_equal "$(grep '^  |' <<<"$out" | tr -cd H)" "$tall"
}

test_bad_moves_are_placed() {
    refuses "move 2 (3): South cannot play 3" show kalah 3 3
    refuses "move 2 (2): " show kalawacki 1 2
    expect_equal "$out" ""
}

test_steps_show_each_lap() {
    succeeds show kalah 3 --steps --json
    expect_json '[.steps[].south]' '[[4,4,4,4,4,4,0],[4,4,0,5,5,5,1]]'
    succeeds show hawalis k --steps
    expect_equal "$(grep -c '^  South\|^> South' <<<"$out")" 7
    expect_out "Lap 1: 2 from k, ending in m, which is lifted next."
    expect_out "Round 1 ends in this lap, as drop 14"
    expect_out "South takes K and D, 4 counters."
    refuses "before the first move" show kalah --steps
}

# The diagram's words, in order.
diagram_text() { sed -n 's/.*>\([^<>]\+\)<\/text>$/\1/p' "$1" | paste -sd' '; }

test_a_diagram_is_written() {
    succeeds show kalah:pits=2 1 --svg board.svg --title 'A & B'
    expect_out "Position: 0,5,1/5,5,0 n"
    out=$(diagram_text board.svg)
    expect_out "A &amp; B North to move 5 1 5 2 0 1 5 2 0 1 South South played 1"
    succeeds show kalah:pits=2 1 --svg - --title 'A & B'
    expect_equal "$out" "$(<board.svg)"
    refuses "both need standard output" show kalah --svg - --json
    refuses "add --svg" show kalah --title A
    refuses "move 1 (9)" show kalah 9 --svg board.svg
    grep -q 'A &amp; B' board.svg
}

test_the_rules_page_has_current_diagrams() {
    "$TESTS/../scripts/diagrams.sh" "$PWD/drawn"
    diff -rq drawn "$TESTS/../docs/images/rules" || fail "run scripts/diagrams.sh"
}

test_perft() {
    succeeds perft kalah 0
    expect_equal "$out" 1
    succeeds perft kalah 4 --json
    expect_json .nodes 942
    succeeds perft kalawacki 3 --json
    local nodes
    nodes=$(jq .nodes <<<"$out")
    succeeds perft kalawacki 3 --divide --json
    expect_json '[.nodes, (.divide | add), (.divide | length)]' "[$nodes,$nodes,31]"
    refuses "DEPTH must be a whole number from 0 to 100, not '-1'" perft kalah -1
    refuses "DEPTH must be" perft kalah 4294967297
}

run_tests
