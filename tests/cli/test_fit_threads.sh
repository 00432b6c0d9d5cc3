#!/usr/bin/env bash
# shellcheck disable=SC2317 # run_tests calls the functions
source cli/support.sh

test_a_kalawacki_net_follows_from_the_seed_alone() {
    succeeds fit kalawacki --games 130 --threads 1 --output one.net --json
    expect_json .output one.net
    succeeds fit kalawacki --games 130 --threads 3 --output three.net
    expect_out 'Wrote the net to three.net'
    succeeds fit kalawacki --games 130 --seed 1 --output other.net
    cmp -s one.net three.net || fail "the threads changed the net"
    ! cmp -s one.net other.net || fail "the seed did not change the net"
    expect_equal "$(wc -c <one.net)" "$(wc -c <"$TESTS/../data/kalawacki.net")"
}

test_refuses_before_it_fits() {
    refuses 'leave out the settings' fit kalawacki:layout=SSSSSSSSSSSS --output a.net
    refuses '--output' fit kalawacki
    run fit kalawacki --output no/such/folder.net
    expect_status 1
    expect_err no/such/folder.net
}

run_tests
