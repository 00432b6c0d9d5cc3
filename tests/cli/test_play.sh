#!/usr/bin/env bash
# play, through a pipe.
source cli/support.sh

endless='3,1,0,1,0,1,0,1,0,1,0,1,0,1/0,0,1,0,0,0,0,0,0,0,0,0,0,0 s'

# plays 'LINE;LINE' ARGUMENT...: saves in game.pgn.
plays() {
    rm -f game.pgn
    succeeds play --save game.pgn --seed 1 "${@:2}" <<<"${1//;/$'\n'}"
}

saved() { "$DURU" replay game.pgn --json | jq -rc "$1"; }

test_each_game_is_played_to_its_end() {
    local game moves
    for game in hawalis kalah kalawacki; do
        moves=$(seq 6)
        [[ $game != hawalis ]] || moves=$(printf '%s\n' {a..n} pass)
        succeeds play "$game" --save "$game.pgn" --seed 1 --level 1 < <(yes "$moves")
        expect_out "Game over"
        succeeds replay "$game.pgn" --json
        expect_json '[.result != null, .reason != "recorded", .ply > 5]' '[true,true,true]'
    done
}

test_the_menu_asks_which_game() {
    plays '2;1'
    expect_out "Which game"
    expect_equal "$(saved '[.game, .played]')" '["kalawacki",["1"]]'
    plays 'Kalah:pits=3'
    expect_equal "$(saved .game)" "kalah:pits=3"
    succeeds play
    refuses "chess" play <<<chess
}

test_any_line_end_will_do() {
    plays $'k\rA\r\na' hawalis --as both
    expect_equal "$(saved .played)" '["k","A","a"]'
    refuses "standard input, line 3" play kalah < <(printf 'moves\r\nmoves\r\0')
}

test_sides() {
    plays '' kalah --as north
    expect_equal "$(saved '[.turn, .tags.South, .tags.North]')" '["north","duru level 2","Guest"]'
    [[ $out == *"South  duru level 2"*"North  you"* ]] || fail "not drawn from North's seat"
    plays 'k;A;a' hawalis --as both
    expect_equal "$(saved .played)" '["k","A","a"]'
    expect_out "South played k: 1 round in 5 laps, ends in k, takes K and D, 4 counters."
    plays 'level champion;as north' kalah
    expect_equal "$(saved '[.turn, .tags.South]')" '["north","duru level 6"]'
}

test_mistakes_are_explained_and_change_nothing() {
    plays '3;3;9;hitn;undo now;preview;redo;level 99;'$'\e[2J' kalah
    expect_out "South cannot play 3: "
    expect_out "the pits are numbered 1 to 6"
    expect_out "Did you mean 'hint'?"
    expect_out "'undo' takes nothing after it"
    expect_out "Type 'preview MOVE'"
    expect_out "There is nothing to redo"
    expect_out "Unknown level '99'"
    expect_not_out $'\e'
    expect_equal "$(saved .played)" '["3"]'
}

test_undo_and_redo_step_over_the_reply() {
    plays 'k' hawalis
    local played
    played=$(saved .played)
    plays 'k;undo;undo' hawalis
    expect_equal "$(saved .played)" '[]'
    expect_out "There is no move of yours to take back"
    plays 'k;undo;redo' hawalis
    expect_equal "$(saved .played)" "$played"
}

test_undo_and_resuming_do_not_reroll() {
    local seed face faces=
    for seed in 1 2 3 4 5 6; do
        succeeds play kalawacki --as both --seed "$seed" --save "$seed.pgn" --json <<<$'2\nundo\n3\nundo'
        face=$(jq -sr '.[0].played[0][2:]' <<<"$out")
        expect_equal "$(jq -sr '.[2].played[0]' <<<"$out")" "3:$face"
        succeeds play --resume "$seed.pgn" --json <<<4
        expect_json '.played[0]' "4:$face"
        faces+=$face
    done
    [[ ${faces//$face/} ]] || fail "the die always shows $face"
}

test_a_real_die_is_asked_for() {
    plays '2;7;٥;4' kalawacki --die real --level 1
    expect_out "South plays 2. What does the die show?"
    expect_out "Type a number from 1 to 6"
    expect_out "North plays"
    expect_equal "$(saved '[.played[0], .played[-1][2:]]')" '["2:5","4"]'
    plays '2:5' kalawacki
    expect_out "The die is thrown for you"
    expect_equal "$(saved .played)" '[]'
}

test_a_real_die_is_refused_in_a_game_without_one() {
    refuses '--die real is for kalawacki; hawalis has no die' play hawalis --die real
    refuses 'kalah has no die' play --die real <<<kalah
    succeeds play kalah --as both <<<1
    refuses 'kalah has no die' play --resume --die real
    succeeds play kalawacki --die real --as both <<<$'new hawalis\nk\nsave next.pgn'
    succeeds replay next.pgn --json
    expect_json '[.played, .tags.Die]' '[["k"],null]'
}

test_an_endless_move_needs_a_yes() {
    plays 'moves;a;no;a;moves' hawalis --position "$endless"
    expect_out "South to move: a (endless)"
    expect_out "Careful: a is endless"
    expect_equal "$(saved .result)" null
    plays 'a;yes' hawalis --position "$endless"
    expect_equal "$(saved '[.result, .reason]')" '["north","endless-move"]'
}

test_a_forced_pass_is_pointed_out() {
    plays 'pass' hawalis --position '1,1,1,1/0,2,0,0 s' --as both
    expect_out "(you can only pass)"
    expect_equal "$(saved .played)" '["pass"]'
}

test_hints_tell_proofs_from_estimates() {
    plays hint kalah --position '0,1,1,5/1,0,0,0 s' --time 0.2
    expect_out "proved win"
    expect_not_out "about"
    plays hint kalawacki --time 0.02
    expect_out "about"
    expect_not_out "proved"
}

test_a_preview_plays_nothing() {
    plays 'preview k;rules;history;board' hawalis
    expect_out "Preview of k: 1 round in 5 laps"
    expect_out "Relays"
    expect_equal "$(saved .played)" '[]'
    plays 'preview 2;preview 2:3' kalawacki
    expect_out "On each face, the cannibal"
    expect_out "South throws 3"
}

test_resigning_can_be_taken_back() {
    plays 'k;resign' hawalis
    expect_equal "$(saved '[.result, .reason]')" '["north","recorded"]'
    plays 'k;resign;undo' hawalis
    expect_equal "$(saved '[.result, .ply]')" '[null,2]'
}

test_a_shuffled_layout_is_recorded() {
    plays '' --shuffle
    [[ $(saved .game) =~ ^kalawacki:layout=(.{6})(.{6})$ ]] || fail "no layout"
    expect_equal "${BASH_REMATCH[1]}" "${BASH_REMATCH[2]}"
}

test_a_fair_start_is_one_of_those_shipped() {
    plays '' kalah --start fair
    grep -qxF "$(saved .position)" "$TESTS/../data/kalah.starts" || fail "another start"
    refuses "'duru starts' finds" play kalah:seeds=3 --start fair
    refuses "cannot be used together" play kalah --start fair --position '1,0/1,0 s'
}

test_a_damaged_table_is_reported() {
    succeeds tables build hawalis:columns=3 --up-to 4
    truncate -s -1 tables/hawalis-3-2v2.table
    plays 'hint' hawalis --position '0,0,1,0,0,1/1,0,0,0,1,0 s' --time 0.05
    expect_err "2v2.table is cut short"
}

test_bad_usage() {
    refuses "--shuffle is for kalawacki" play kalah --shuffle
    refuses "unknown level" play kalah --level 0
    refuses "cannot be used together" play --resume --position '1,0/1,0 s'
    refuses "standard input, line 1" play kalah </dev/zero
}

test_several_moves_are_played_while_the_turn_lasts() {
    succeeds play kalah --as both --json <<<$'3-6 1\n1-0\n2, 9\n1 more try'
    expect_json '.played | join(" ")' $'3\n3 6\n3 6 2'
    expect_err "That ends the turn. Not played: 1."
    expect_err '"9" is not a move'
}

test_a_hint_says_whose_each_move_is() {
    succeeds play kalah --position '0,0,0,0,2,1,22/0,3,0,0,0,0,20 s' <<<hint
    expect_out "then South 5 6"
}

run_tests
