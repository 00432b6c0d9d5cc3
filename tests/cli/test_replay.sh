#!/usr/bin/env bash
# replay. What records may look like is tested in record/.
source cli/support.sh

annotated=$'[Game "kalawacki"]\n[Venue "Ruwi"]\n[Result "1-0"]\n\n1. 1!? 2:5 {a comment} (2:1) 3:1 1-0'

test_one_line_a_game() {
    printf '%s\n\n1. k A\n' "$annotated" >games.pgn
    succeeds replay games.pgn --game hawalis --json
    expect_json '[.number, .played, .result, .reason, .tags.Venue]' \
        $'[1,["1","2:5","3:1"],"south","recorded","Ruwi"]\n[2,["k","A"],null,null,null]'
    succeeds replay - --game hawalis <games.pgn
    expect_out "Game 2: hawalis, 2 moves"
    expect_out "North played A: "
}

test_records_are_written_back_clean() {
    succeeds replay - --pgn <<<$'[game “Kalawacki”] [Venue "Ruwi"]\r1 !?, 2 : 5 {a comment}(2:1) ٣:١ 1-0'
    expect_equal "$out" "$annotated"
}

test_a_bad_game_does_not_hide_the_others() {
    printf '[Game "kalah"]\n3 3 *\n%s\n' "$annotated" >games.pgn
    refuses "games.pgn, line 2, game 1: move 2 (3): " replay games.pgn --json
    expect_err "1 of 2 games refused"
    expect_json .number 2
}

test_plies_are_what_show_gives() {
    succeeds replay - --plies --json <<<"$annotated"
    expect_json '[.number, .ply, .result]' $'[1,1,null]\n[1,2,null]\n[1,3,"south"]'
    expect_json 'select(.ply == 2) | del(.number)' "$("$DURU" show kalawacki 1-2:5 --json | jq -c .)"
    succeeds replay - --plies <<<"$annotated"
    expect_out "Game 1: kalawacki, after move 2"
    refuses "--plies and --pgn cannot" replay - --plies --pgn
}

test_a_refused_move_shows_its_board() {
    refuses "move 2 (3): " replay - --game kalah <<<'3-3'
    expect_err "$("$DURU" show kalah 3)"
    refuses "move 4 (9): " show kalah 3,6 '2 9'
    expect_err "$("$DURU" show kalah 3 6 2)"
}

test_doubts_are_warnings() {
    succeeds replay - --game kalah --json <<<$'3 *\nRematch: 3 5 2 1 4 5 *\n2 *'
    expect_err 'warning: standard input, line 2: "Rematch: 3 5 2 1 4 5 *" was skipped'
    expect_json .played $'["3"]\n["2"]'
    refuses "--game can name it" replay - <<<'1. k A'
}

test_names_cannot_steer_the_terminal() {
    succeeds replay - <<<$'[Game "kalah"] [South "A\e[2J\xe2\x80\xaeB"] 3'
    expect_out "South  A [2J?B"
}

test_what_is_no_record_file_is_refused() {
    refuses "cannot read missing.pgn" replay missing.pgn
    refuses ". is a folder" replay .
    refuses "standard input holds no game" replay -
    refuses "this is not plain text" replay /dev/zero
    refuses "chess" replay - --game chess
    truncate -s 4294967297 huge.pgn
    refuses "larger than the limit of 4 GiB" replay huge.pgn
}

test_a_game_is_answered_before_the_next_arrives() {
    local line
    mkfifo games answers
    "$DURU" replay - --json <games >answers &
    exec 3>games 4<answers
    echo "$annotated" >&3
    read -r -t 20 line <&4 || fail "no answer while the pipe was open"
    exec 3>&-
    wait $!
    expect_equal "$(jq -r .reason <<<"$line")" recorded
}

run_tests
