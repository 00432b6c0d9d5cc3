#!/usr/bin/env bash
# shellcheck disable=SC2317 # run_tests calls the functions
source cli/support.sh

# South's only move ends the game, two seeds ahead.
test_measures_a_forced_game() {
    succeeds simulate kalah --position '0,1,3/0,2,0 s' --games 10 --json
    expect_json '.variants[0] | [.games, .south_score.mean, .draws.mean, .plies.most, .margin.mean]' \
        '[10,1,0,1,2]'
    expect_json '.variants[0] | [.south_score.low < 0.8, .draws.high > 0.2]' '[true,true]'
    expect_json '.variants[0] | [.killed, .actions]' '[null,[]]'
}

# The soldier lands on the dancer, which ends the game. It is drawn unless one of them dies.
test_measures_a_forced_throw() {
    succeeds simulate kalawacki --position '-,-,-,-,-,SS,1/D,-,-,-,-,-,0 s' --games 600 \
        --level random --json
    expect_json '.variants[0] | [.throws.mean, .plies.most]' '[1,1]'
    expect_json '.variants[0].actions[:3] | map(.subject)' '["soldier 1","soldier 2","soldier 3"]'
    expect_json '.variants[0].actions[:3] | map(.kills.mean)' '[2,0,1]'
    expect_json '.variants[0].actions[:3] | map(.swing.mean)' '[0.5,0,0.5]'
    expect_json '.variants[0].actions[:3] | all(.fired.low < 1/6 and .fired.high > 1/6)' true
    expect_json '.variants[0].actions[3:] | map(.thrown.mean) | add' 0
}

test_the_figures_follow_from_the_seed_alone() {
    succeeds simulate kalawacki --level max --nodes 100 --games 6 --threads 1 --csv
    local alone=$out
    succeeds simulate kalawacki --level max --nodes 100 --games 6 --threads 3 --csv
    expect_equal "$out" "$alone"
    expect_out '"kalawacki",50-60%,happened,'
    succeeds simulate kalawacki --level max --nodes 100 --games 6 --seed 1 --csv
    [[ $out != "$alone" ]] || fail "the seed changed nothing"
}

test_compares_games_in_every_form() {
    local games=(hawalis 'kalah:seeds=3,capture=empty' kalawacki --shuffles 2 --level 1 --games 4)
    succeeds simulate "${games[@]}" --json
    expect_json '.variants | map(.game) | unique | length' 5
    succeeds simulate "${games[@]}" --csv
    expect_out $'game,subject,measure,count,mean,low,high,least,most\n"hawalis",,south_score,4,'
    expect_out '"kalah:seeds=3,capture=empty",,extra_moves,4,'
    succeeds simulate "${games[@]}" --svg chart.svg
    expect_out 'hooligan 3'
    expect_equal "$(grep -c 'class="label"' chart.svg)" $((5 + 4 + 3 * 18))
    ! grep -qi 'nan\|inf' chart.svg || fail "the chart has a figure that is no number"
}

test_gives_differences_from_the_first_game() {
    succeeds simulate kalah:seeds=2 kalah:seeds=6 kalah:seeds=2 --level random --games 200 --json
    expect_json '.variants[0].difference' null
    expect_json '.variants | (.[1].difference.plies.mean - .[1].plies.mean + .[0].plies.mean | fabs) < 1e-6' true
    expect_json '.variants[1].difference | [.plies.low > 0, .killed]' '[true,null]'
    expect_json '.variants[2].difference.plies | [.mean, .low < 0, .high > 0]' '[0,true,true]'
    succeeds simulate kalah kalah --level random --games 20 --csv
    expect_out '"kalah",,difference.plies,20,0,'
    succeeds simulate kalah kalah --level random --games 20
    expect_out 'Each less the first'
}

test_the_records_are_the_games_that_were_measured() {
    succeeds simulate kalawacki hawalis --level 1 --games 8 --records a.pgn --threads 3 --json
    local plies
    plies=$(jq '[.variants[].plies.mean * 8] | add' <<<"$out")
    succeeds replay a.pgn --json
    expect_equal "$(jq -sc '[length, (map(.played | length) | add)]' <<<"$out")" "[16,$plies]"
    succeeds simulate kalawacki hawalis --level 1 --games 8 --records b.pgn --threads 1
    cmp -s a.pgn b.pgn || fail 'the threads changed the records'
}

test_the_longest_spec_passes_through_records() {
    local spec=kalawacki:layout=CSDHUOCSDHUO,cards=5,capture=empty,leftovers=finisher throw
    for throw in {S,C,D,H,U,O}{1..6}; do
        spec+=,$throw=others-ten-on
    done
    spec=${spec/O3=others-ten-on/O3=others-leave}
    succeeds simulate "$spec" --level random --games 1 --records a.pgn
    succeeds replay a.pgn --json
    expect_json .game "$spec"
}

test_a_long_game_is_called_a_draw() {
    succeeds simulate kalawacki --level random --games 3 --max-plies 5 --records a.pgn --json
    expect_json '[.max_plies, (.variants[0] | .too_long.mean, .draws.mean, .plies.most)]' '[5,1,1,5]'
    expect_err '3 of the games of kalawacki reached the limit of 5 plies'
    expect_equal "$(grep -c 'Termination "too long"' a.pgn)" 3
}

test_a_position_drops_the_settings_that_it_overrides() {
    local position='1,2,3,0/3,2,1,0 s'
    succeeds simulate kalah:seeds=3 kalah:seeds=6,capture=empty --position "$position" --games 2
    expect_out "kalah:pits=3: 2 games of level 5, from $position"
    expect_out 'kalah:pits=3,capture=empty: 2 games'
    [[ $out != *seeds* ]] || fail 'a label names the seeds'
    expect_err 'kalah:pits=3,seeds=3 is played as kalah:pits=3'
    succeeds match kalah:seeds=6 1 2 --position "$position" --games 2
    expect_out "at kalah:pits=3 from $position"
}

test_one_game_gives_no_interval() {
    succeeds simulate kalah --games 1 --level 1 --json
    expect_json '.variants[0].plies | [.low, .high, .least == .most]' '[null,null,true]'
}

test_refuses_before_it_plays() {
    refuses 'or random' simulate kalah --level 9
    refuses 'only for --level max' simulate kalah --nodes 5
    refuses '--opening' simulate kalah --level max
    refuses 'is for kalawacki' simulate kalah --shuffles 2
    refuses 'one of --json and --csv' simulate kalah --json --csv
    refuses 'already over' simulate kalah --position '0,0,3/0,2,0 s'
    refuses seeds simulate kalah kalah:seeds=99
    run simulate kalah --games 1000000 --svg no/such/folder.svg
    expect_status 1
}

run_tests
