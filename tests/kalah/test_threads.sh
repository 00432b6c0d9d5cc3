#!/usr/bin/env bash
# Kalah's solver and tables from the command line, on several threads.
source cli/support.sh

test_threads_agree_on_every_move() {
    succeeds solve kalah:pits=5,seeds=3 --all --threads 1 --json
    local alone
    alone=$(jq -c '[.margin, .moves[].margin]' <<<"$out")
    succeeds solve kalah:pits=5,seeds=3 --all --threads 3 --json
    expect_json '[.margin, .moves[].margin]' "$alone"
}

test_tables_are_the_same_on_any_threads() {
    local game
    for game in kalah:pits=5 kalah:pits=4,sowing=avalanche; do
        succeeds tables build "$game" --up-to 15 --threads 1 --tables one
        succeeds tables build "$game" --up-to 15 --threads 5 --tables five
        diff -r one five || fail "the threads changed the tables of $game"
    done
}

test_fair_starts_follow_from_the_seed_alone() {
    succeeds starts kalah:pits=4,seeds=3 --count 4 --threads 1 --json
    expect_equal "$(jq -sc 'map(.margin)' <<<"$out")" '[0,0,0,0]'
    local alone
    alone=$(jq -r .position <<<"$out")
    succeeds starts kalah:pits=4,seeds=3 --count 4 --threads 3
    expect_equal "$out" "$alone"
    succeeds starts kalah:pits=4,seeds=3 --count 4 --seed 1
    [[ $out != "$alone" ]] || fail "the seed changed nothing"
}

test_too_few_fair_starts_are_told() {
    run starts kalah:pits=2,seeds=2 --count 1000
    expect_status 1
    expect_err 'there are no more'
    run starts kalah:seeds=8 --time 0.05
    expect_status 1
    expect_err 'found 0 of 10 fair starts, among 0 solved: time ran out'
    refuses 'for kalah only' starts hawalis
    refuses 'for kalah only' starts kalawacki
}

test_tables_are_built_probed_counted_and_checked() {
    succeeds tables build kalah:pits=3 --up-to 14 --threads 3
    expect_out 'reach 14 seeds'
    succeeds tables probe kalah --position '2,2,2,0/2,2,2,0 s' --json
    local margin
    margin=$(jq .margin <<<"$out")
    succeeds solve kalah:pits=3,seeds=2 --tables none --json
    expect_json .margin "$margin"
    succeeds tables stats kalah:pits=3 --json
    expect_json '.classes[0] | [.mover, .opponent, .positions]' '[1,1,9]'
    succeeds tables verify kalah:pits=3 --deep --json
    expect_json '[.files, .values_checked]' '[15,38760]'
    run tables probe kalah:capture=empty --position '2,2,2,0/2,2,2,0 s'
    expect_status 1
    expect_err 'no tables up to 12 seeds'
    refuses --longest tables stats kalah:pits=3 --longest 4
}

test_a_file_of_another_setting_is_never_believed() {
    succeeds solve kalah:pits=3,seeds=3 --all --json
    local margins
    margins=$(jq -c '[.moves[].margin]' <<<"$out")
    succeeds tables build kalah:pits=3 --up-to 16
    succeeds tables build kalah:pits=3,capture=empty --up-to 16
    cp tables/kalah-3-{empty,occupied}-either-16.table
    succeeds solve kalah:pits=3,seeds=3 --all --json
    expect_json '[.moves[].margin]' "$margins"
    expect_err kalah-3-occupied-either-16.table
    run tables verify kalah:pits=3
    expect_status 1
    succeeds tables build kalah:pits=3 --up-to 16
    expect_out 'faulty files were replaced'
    rm tables/kalah-3-occupied-either-5.table
    run tables verify kalah:pits=3
    expect_err 'either-5.table is missing'
}

test_tables_that_cannot_be_had_are_refused() {
    run tables build kalah --up-to 60
    expect_status 1
    expect_err 'tables to 60 seeds need'
    run tables build kalah --up-to 200
    expect_err 'at most'
}

test_a_book_is_built_and_verified() {
    succeeds book build kalah:pits=4,seeds=3 --down-to 18 --output four.book
    succeeds book verify kalah:pits=4,seeds=3 four.book --json
    expect_json .down_to 18
    refuses 'not for kalah:pits=4' book verify kalah:pits=4,seeds=3,end=mover four.book
    head -c 100 four.book >short.book
    refuses 'cut short' book verify kalah:pits=4,seeds=3 short.book
    refuses 'from a start with 48' book build kalah --down-to 49 --output no.book
}

run_tests
