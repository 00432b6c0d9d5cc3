#!/usr/bin/env bash
# Files on users' disks must stay good. Each folder here has what a released duru wrote, which is
# never to be written again: a new version of a format adds a sample.
# shellcheck disable=SC2317 # run_tests calls the functions
source cli/serving.sh

samples=$TESTS/formats

test_record() {
    succeeds replay "$samples/record/v1.pgn" --json
    expect_json '[.played[-1], .result]' $'["4:6",null]\n["A","south"]\n["3","draw"]'
}

test_tables() {
    succeeds tables verify hawalis:columns=4 --deep --tables "$samples/table" --json
    expect_json .reach 4
    succeeds tables verify kalah:pits=4 --deep --tables "$samples/table" --json
    expect_json '[.reach, .values_checked]' '[7,6435]'
}

test_proof() {
    succeeds solve --check "$samples/proof/v1.proof" --json
    expect_json '[.game, .value, .positions]' '["hawalis:columns=2","win",13]'
}

test_proof_under_house_rules() {
    succeeds solve --check "$samples/proof/v2.proof" --json
    expect_json '[.game, .value, .positions]' '["hawalis:columns=2,capture=column","win",11]'
}

test_books() {
    succeeds book verify hawalis:columns=2 "$samples/hawalis_book/v1.book" --json
    expect_json '[.winner, .positions]' '["south",5]'
    succeeds book verify hawalis:columns=3 "$samples/hawalis_book/v3.book" --json
    expect_json '[.positions, .entries_proved]' '[67,1260]'
    succeeds book verify kalah:pits=3,seeds=2 "$samples/kalah_book/v1.book" --json
    expect_json '[.down_to, .positions]' '[6,36]'
}

test_nets() {
    succeeds bench hawalis --net --depth 12 --net-file "$samples/net/v1-hawalis.net" --json
    expect_json .nodes 321192
    succeeds bench kalawacki --net-file "$samples/net/v1-kalawacki.net" --json
    expect_json .nodes 203955
    succeeds solve kalah:pits=4,seeds=3 --net-file "$samples/net/v1-kalah.net" --json
    expect_json .margin 6
    succeeds analyse hawalis:columns=3 --nodes 10 --net-file "$samples/net/v2.net" --json
    expect_json .other_rules null
    succeeds bench hawalis:columns=8 --net --depth 9 --net-file "$samples/net/v3-hawalis-8.net" --json
    expect_json .nodes 196931
}

test_journals() {
    cp "$samples"/journal/* .
    succeeds solve hawalis:columns=3 --journal v1-hawalis.journal --json
    expect_json '[.value, .nodes]' '["win",3508]'
    succeeds solve kalah:pits=4,seeds=3 --journal v1-kalah.journal --json
    expect_json '[.margin, .nodes]' '[6,8876]'
}

test_progress() {
    succeeds train progress --import "$samples/progress/v1.txt" --json
    expect_json '[.lessons[1], .laps.next, .tests[0].right]' '["hawalis-relays",2,3]'
}

test_progress_in_rounds() {
    succeeds train progress --import "$samples/progress/v2.txt" --json
    expect_json '[.rounds.next, .rounds.practice[2].right, .tests[0].span, .tests[0].span_rounds]' \
        '[4,2,12,3]'
}

test_rooms() {
    local room=ewdrc48yzk2ct0ppxe9fz47v01 token=cz9h1dg5h004dhvnc14cbrs17am1t5dy5xe2qtcy79ge7h66mvn2
    cp "$samples/rooms/v1.sqlite" .
    start_server --data v1.sqlite --expire-days 36500
    ask "api/rooms/$room"
    expect_json '[.played, .offers.draw, .players.south.name]' '[["1","2:2"],"north","سالم"]'
    ask "api/rooms/$room/seat" --header "Authorization: Bearer $token"
    expect_json .side south
    stop_server
}

test_rooms_with_checksums_and_keys() {
    cp "$samples/rooms/v2.sqlite" .
    start_server --data v2.sqlite --expire-days 36500
    ask api/rooms --header 'Idempotency-Key: sample' \
        --data '{"game": "kalah", "position": "1,2,3,0/1,2,3,0 s", "name": "سالم"}'
    expect_json '[.id, .played]' '["eh45dgf74w0xf50n8n2psj5c1q",["1"]]'
    expect_json .token f5j9s7z0ch2hp0h70xhnq53m4ybjqzqn1hn7h4ad9rb4f7aa39tw
    stop_server
}

run_tests
