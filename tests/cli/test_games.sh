#!/usr/bin/env bash
# The list of games, and house rules on the command line.
source cli/support.sh

test_every_setting_is_listed_with_its_values() {
    succeeds games
    expect_out "sowing=single"
    expect_out "kiarabu is short for"
    succeeds games kalah:pits=4 --json
    expect_json '.settings[0] | [.name, .value, .default, .least, .most, .changes]' \
        '["pits","4","6",1,12,"play"]'
}

test_the_rules_are_those_in_play() {
    succeeds games kalawacki:D1=others-on,S5=vaporise,leftovers=finisher
    expect_out "1  sends the others in the ambo on to the next one"
    expect_out "5  zaps the opposite ambo"
    expect_out "Its owner takes"
    succeeds games kalah:sowing=avalanche
    expect_out "Avalanche"
    expect_not_out "Capturing"
    succeeds show kalawacki:C5=leaves 2:5
    expect_out "gets a tummy ache and leaves the game (C is out)"
}

test_the_longest_spec_passes_through_a_record() {
    local spec
    spec=kalawacki:cards=2$(printf ',%s=others-ten-on' {S,C,D,H,U,O}{1..6})
    succeeds show "$spec" --json
    spec=$(jq -r .game <<<"$out")
    expect_equal "$((${#spec} > 600))" 1
    succeeds simulate "$spec" --games 2 --level 1 --max-plies 60 --records long.pgn
    succeeds replay long.pgn --json
    expect_equal "$(jq -r .game <<<"$out" | uniq)" "$spec"
}

test_a_face_that_acts_has_its_own_column() {
    succeeds analyse kalawacki --depth 1
    expect_out '3   4-6    line'
    succeeds analyse kalawacki:O5=all-leave --depth 1
    expect_out '3     4     5     6    line'
}

# A sumo that always leaps across never reaches a kalaha.
test_endless_rules_stop_at_a_limit_that_is_told() {
    local faces=U1=across,U2=across,U4=across,U5=across,U6=across
    local game=("kalawacki:$faces" --position 'U,U,-,-,-,-,0/U,U,-,-,-,-,0 s')
    succeeds simulate "${game[@]}" --games 2 --level 1 --json
    expect_err 'reached the limit of 1000 plies'
    expect_json '.variants[0] | [.too_long.mean, .other_rules]' '[1,"kalawacki"]'
    succeeds match "${game[@]}" 1 1 --games 2
    expect_out '2 drawn at the limit of 2000 plies'
    succeeds fit "kalawacki:layout=UUUUUUUUUUUU,cards=1,$faces" --games 1000 --output a.net
    expect_out 'stopped at the limit of 256 plies'
    run solve "${game[@]}"
    expect_status 1
    expect_err 'play can go on for ever'
}

test_a_guess_about_a_position_is_announced() {
    succeeds show kalah --position '4,4,4,4,4,4/4,4,4,4,4,4 s'
    expect_err "kalah:pits=5"
    succeeds show 'Kalah(2,4)' --position '[4 4 0 4 4 0]'
    expect_err "in sowing order"
}

run_tests
