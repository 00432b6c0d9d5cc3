#!/usr/bin/env bash
# shellcheck disable=SC2317 # run_tests calls the functions
# The node counts are the search's signature. A change that is meant to alter the search changes
# them here in the same commit; any other must leave them alone.
source cli/support.sh

test_each_game_searches_its_pinned_nodes() {
    succeeds bench --json
    expect_json '[.games[] | [.game, .nodes]]' \
        '[["hawalis",2922791],["kalah",4856614],["kalawacki",203955]]'
}

test_the_hawalis_net_searches_its_pinned_nodes() {
    succeeds bench hawalis --net --depth 12 --json
    expect_json .nodes 321417
}

test_a_kalah_board_too_wide_for_a_vector_searches_its_pinned_nodes() {
    succeeds bench kalah:pits=9,seeds=9 --depth 7 --json
    expect_json .nodes 291292
}

run_tests
