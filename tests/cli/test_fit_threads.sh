#!/usr/bin/env bash
# shellcheck disable=SC2317 # run_tests calls the functions
source cli/support.sh

test_each_games_net_follows_from_the_seed_alone() {
    local game
    for game in hawalis kalah kalawacki hawalis:columns=2 kalah:pits=7,end=mover kalah:pits=1 \
        kalah:leftovers=finisher,sowing=avalanche hawalis:columns=3,capture=column; do
        succeeds fit "$game" --games 70 --threads 1 --output one.net --json
        expect_json '[.game, .output, .games]' "[\"$game\",\"one.net\",70]"
        succeeds fit "$game" --games 70 --threads 3 --output three.net
        expect_out 'Wrote the net to three.net'
        succeeds fit "$game" --games 70 --seed 1 --output other.net
        cmp -s one.net three.net || fail "the threads changed the net of $game"
        ! cmp -s one.net other.net || fail "the seed did not change the net of $game"
    done
}

test_a_net_from_proofs_follows_from_the_seed_alone() {
    local fit=(fit hawalis:columns=5 --proofs --games 100)
    succeeds "${fit[@]}" --threads 1 --output one.net --json
    expect_json '.positions > 1000' true
    succeeds "${fit[@]}" --threads 3 --output three.net
    succeeds "${fit[@]}" --seed 1 --output other.net
    cmp -s one.net three.net || fail "the threads changed the net"
    ! cmp -s one.net other.net || fail "the seed did not change the net"
    refuses 'only a Hawalis net' fit kalah --proofs --output a.net
}

test_a_big_net_stays_big_and_serves_search_and_proof() {
    local game=hawalis:columns=4
    succeeds fit $game --big --games 40 --threads 1 --output one.net
    succeeds fit $game --big --games 40 --threads 3 --output three.net
    cmp -s one.net three.net || fail "the threads changed the net"
    succeeds fit $game --proofs --games 20 --net-file one.net --output refined.net
    expect_equal "$(wc -c <refined.net)" "$(wc -c <one.net)"
    succeeds solve $game --all --net-file refined.net --json
    expect_json '[.moves[] | select(.value == "win") | .move]' '["f"]'
    succeeds analyse hawalis:columns=8 --depth 2 --net-file refined.net --json
    expect_json .other_rules $game
    refuses 'only Hawalis has a big net' fit kalah --big --output a.net
    refuses 'from a small one' fit hawalis --big --refine --output a.net
}

test_estimates_say_which_net_they_come_from() {
    local analysis=(analyse hawalis:columns=6 --depth 1 --threads 1)
    run "${analysis[@]}"
    [[ $out$err == *'fitted to other rules (hawalis:columns=7)'* ]] || fail "no word of the net"
    succeeds fit hawalis:columns=6 --games 20 --output six.net
    succeeds "${analysis[@]}" --net-file six.net --json
    expect_json .other_rules null
    succeeds analyse kalawacki --depth 1 --net-file six.net
    [[ $out$err == *'so none is used'* ]] || fail "no word of the unused file"
}

test_a_changed_rule_is_simulated_with_its_net_beside_the_original() {
    local changed=kalawacki:D1=others-on
    succeeds fit $changed --refine --games 20 --output dancer.net
    succeeds simulate kalawacki $changed --net-file dancer.net --games 2 --level 1 --json
    expect_json '[.variants[].other_rules]' '[null,null]'
    expect_equal "$err" ''
    succeeds simulate kalawacki kalah --net-file dancer.net --games 2 --level 1
    expect_err 'so none is used'
}

test_a_game_without_end_is_cut_short() {
    local rules=kalawacki:layout=UUUUUUUUUUUU,cards=1,U1=across,U2=across,U4=across,U5=across,U6=across
    succeeds fit $rules --games 400 --output a.net
    expect_out 'stopped at the limit of 256 plies'
}

test_refuses_before_it_fits() {
    refuses 'more than 7 pits' fit kalah:pits=8 --output a.net
    refuses '--output' fit kalawacki
    refuses '--refine' fit kalawacki --output a.net --net-file "$TESTS/../data/kalawacki.net"
    run fit kalawacki --output no/such/folder.net
    expect_status 1
    expect_err no/such/folder.net
}

run_tests
