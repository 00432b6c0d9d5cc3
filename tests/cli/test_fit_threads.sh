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

test_refuses_before_it_fits() {
    refuses 'more than 7 pits' fit kalah:pits=8 --output a.net
    refuses '--output' fit kalawacki
    refuses '--refine' fit kalawacki --output a.net --net-file "$TESTS/../data/kalawacki.net"
    run fit kalawacki --output no/such/folder.net
    expect_status 1
    expect_err no/such/folder.net
}

run_tests
