#!/usr/bin/env bash
# shellcheck disable=SC2317 # run_tests calls the functions
source cli/support.sh

mock() {
    echo "bash '$TESTS/cli/mock_engine.sh' '$1'"
}

# forfeits GAME KIND ANSWER [FLAG...]: a program that answers so loses every game for that reason.
forfeits() {
    succeeds match "$1" 1 "$(mock "$3")" --games 4 --json --records games.pgn "${@:4}"
    expect_json "[.wins, .players[1].faults.$2]" '[4,4]'
    expect_err 'game 4 is forfeit'
    expect_equal "$(grep -c "^\[Termination \"$2" games.pgn)" 4
    succeeds replay games.pgn --json
    expect_json '[.result, .reason] | join(" ")' \
        $'south recorded\nnorth recorded\nsouth recorded\nnorth recorded'
}

test_a_crash_loses_that_game() {
    forfeits kalah crash 'exit 3'
}

test_a_hang_loses_that_game() {
    succeeds match kalah 1 "$(mock 'sleep 100')" --games 2 --time 0.01 --timeout 1 --json
    expect_json '[.wins, .players[1].faults.hang]' '[2,2]'
}

test_an_illegal_move_loses_that_game() {
    forfeits hawalis illegal 'echo bestmove z'
    forfeits kalah illegal 'echo bestmove'
}

test_a_program_may_not_throw_its_own_die() {
    forfeits kalawacki illegal 'echo bestmove 2:4' --opening 0
}

test_a_program_is_told_the_game_and_the_limits() {
    succeeds match kalah "$(mock 'echo bestmove 1')" 1 --games 2 --opening 0 --time 0.25 \
        --nodes 9 --position '1,0,0/3,1,0 n'
    grep -qx 'position fen 1,0,0/3,1,0 n' heard || fail 'no position'
    grep -qx 'go movetime 250 nodes 9' heard || fail 'no limits'
    expect_equal "$(head -n 3 heard | paste -sd '')" 'ugi isready uginewgame '
}

test_plays_its_own_engine_from_outside() {
    local game
    for game in hawalis kalah kalawacki; do
        succeeds match "$game" "'$DURU' engine $game --level 5" 1 --games 6 --nodes 99999 --json
        expect_json '[.games, .wins > .losses, ([.players[].faults[]] | add)]' '[6,true,0]'
    done
}

test_a_seed_fixes_the_games() {
    succeeds match kalawacki max 2 --nodes 300 --games 8 --seed 5 --threads 1 --records a.pgn
    succeeds match kalawacki max 2 --nodes 300 --games 8 --seed 5 --threads 3 --records b.pgn
    succeeds match kalawacki max 2 --nodes 300 --games 8 --seed 6 --records c.pgn
    cmp -s a.pgn b.pgn || fail 'one seed, two matches'
    if cmp -s a.pgn c.pgn; then fail 'two seeds, one match'; fi
}

test_equal_players_play_each_game_twice() {
    succeeds match kalawacki 2 2 --games 20 --json --records games.pgn
    expect_json '[.pairs, .score, .elo]' '[[0,0,10,0,0],0.5,0]'
    succeeds replay games.pgn --json
    expect_equal "$(uniq <<<"$(jq -c .played <<<"$out")" | wc -l)" 10
}

test_reports_score_elo_and_the_test() {
    succeeds match kalah 4 1 --sprt -5,40
    expect_out 'duru level 4 against duru level 1'
    expect_out '95% interval'
    expect_out 'H1 accepted'
    succeeds match kalah 1 4 --sprt 0,40 --json
    expect_json '[.sprt.accepted, .elo_low < .elo_high, .elo_high < 0]' '["h0",true,true]'
}

test_a_long_game_is_called_a_draw() {
    succeeds match hawalis 1 1 --games 2 --max-plies 6 --json
    expect_json '[.draws, .too_long]' '[2,2]'
}

# The program signals duru, as timeout would, but leaves it time to take each signal apart.
test_an_interruption_that_arrives_twice_still_gets_a_report() {
    local twice="kill -INT \$PPID; sleep 0.05; kill -INT \$PPID"
    echo "if ((\$(grep -c ^go ~/heard) == 3)); then $twice; fi; echo bestmove none" >on-go
    run match kalah 1 "exec bash $TESTS/cli/mock_engine.sh 'source on-go'" --threads 1 --json
    expect_status 1
    expect_err 'the match was interrupted'
    expect_json '.games >= 2 and .games < 100' true
}

test_refuses_bad_input_and_keeps_the_old_records() {
    echo old >games.pgn
    refuses 'neither a level' match kalah 1 true --records games.pgn
    expect_equal "$(<games.pgn)" old
    refuses even match kalah 1 2 --games 3
    refuses --sprt match kalah 1 2 --sprt 10,0
    refuses --sprt match kalah 1 2 --sprt 5
    refuses 'already over' match kalah 1 2 --position '0,0,5/1,0,2 s'
}

run_tests
