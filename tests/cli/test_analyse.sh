#!/usr/bin/env bash
# shellcheck disable=SC2317 # run_tests calls the functions
source cli/support.sh

test_values_every_move_best_first() {
    succeeds analyze kalah:seeds=6 1 --depth 5 --json
    expect_json '[.depth, (.lines | length), .best == .lines[0].move]' '[5,5,true]'
    expect_json '[.lines[].score] | . == (sort | reverse)' true
    expect_json '[.lines[] | [.proved, .value, .faces, .line[0] == .move]] | unique' \
        '[[false,null,null,true]]'
}

test_marks_proofs_apart_from_estimates() {
    succeeds analyse kalah:pits=4,seeds=3,capture=empty --time 100 --json
    expect_json '.lines[0] | [.score, .proved, .value]' '[8,true,"win"]'
    succeeds analyse kalah:pits=4,seeds=3,capture=empty --time 100
    expect_out 'proved win by 8'
    expect_not_out about
    succeeds analyse hawalis:columns=8 h --nodes 2000
    expect_out about
    expect_not_out proved
}

test_a_proved_hawalis_win_scores_one() {
    succeeds analyse hawalis --position '2,0,1,0,0,0/0,0,0,0,1,0 s' --json
    expect_json '.lines | map([.move, .score, .proved, .value, .line])' '[["a",1,true,"win",["a"]]]'
}

test_a_solved_start_has_its_best_move_proved_and_no_other() {
    local proved='[.best, (.lines[] | select(.proved) | [.move, .score, .value, .line])]'
    succeeds analyse kiarabu --nodes 1 --json
    expect_json "$proved" '["g",["g",1,"win",["g"]]]'
    succeeds analyse hawalis:columns=8 --nodes 1 --json
    expect_json "$proved" '["f",["f",1,"win",["f"]]]'
    succeeds analyse kalah:seeds=6 --depth 2 --json
    expect_json "$proved" '["1",["1",4,"win",["1"]]]'
    succeeds analyse kalah:seeds=6,capture=empty --depth 2 --json
    expect_json '[.lines[].proved] | any' false
}

test_the_book_values_every_move_of_an_opening() {
    succeeds analyse hawalis k --nodes 1 --json
    expect_json '[.lines[] | select(.proved and (.line | length) > 1)] | length' 12
    expect_json '[.lines[] | select(.score == 1).move] | sort' '["F","I"]'
}

test_kalawacki_gives_each_face() {
    succeeds analyse kalawacki --depth 2 --json
    expect_json '.lines | sort_by(.move) | map(.faces | length)' '[0,6,6,6,6,6]'
    refuses 'move 1 (2)' analyse kalawacki 2
}

test_a_finished_game_has_no_best_move() {
    succeeds analyse kalah --position '0,0,5/1,0,2 s' --json
    expect_json '[.best, .lines]' '[null,[]]'
    succeeds analyse kalah --position '0,0,5/1,0,2 s'
    expect_out 'is over'
}

test_says_where_tables_would_help() {
    succeeds analyse hawalis g G b N c E --nodes 2000
    expect_equal "$err" 'duru: endgame tables would help to prove more; run once: duru tables build hawalis'
    succeeds review - --game hawalis --time 0.01 <<<$'g G b N c E *\n\ng G b N c *'
    expect_equal "$(grep -c 'duru tables build hawalis' <<<"$err")" 1
    local game
    for game in kalawacki kalah:seeds=9 kalah:pits=2,seeds=1; do
        succeeds analyse "$game" --nodes 20000
        expect_equal "$err" ''
    done
    succeeds analyse kalah:pits=4,seeds=3 --nodes 1 --tables here
    expect_err 'duru tables build kalah:pits=4,seeds=3 --tables here'
    succeeds tables build kalah:pits=4,seeds=3 --tables here
    succeeds analyse kalah:pits=4,seeds=3 --nodes 1 --tables here
    expect_equal "$err" ''
}

test_bad_limits_are_refused() {
    refuses --depth analyse kalah --depth 0
    refuses --time analyse kalah --time soon
}

test_bench_counts_the_same_nodes_each_time() {
    succeeds bench --depth 3 --json
    expect_json '[.games[].game]' '["hawalis","kalah","kalawacki"]'
    expect_json '.nodes == ([.games[].nodes] | add)' true
    local nodes
    nodes=$(jq .nodes <<<"$out")
    succeeds bench --depth 3
    expect_out "$nodes nodes"
    refuses chess bench chess
}

run_tests
