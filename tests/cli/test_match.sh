#!/usr/bin/env bash
# shellcheck disable=SC2317 # run_tests calls the functions
source cli/support.sh

mock() {
    echo "bash '$TESTS/cli/mock_engine.sh' '$1'"
}

# forfeits GAME KIND ANSWER [FLAG...]: a program that answers so loses every game for that reason.
forfeits() {
    succeeds match "$1" 1 "$(mock "$3")" --games 4 --json --records games.pgn --timeout 1000 "${@:4}"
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

# The timeout binds the greeting too, which a busy machine may miss: it is then made longer.
test_a_hang_loses_that_game() {
    local timeout
    for timeout in 0.2 1 5 25; do
        run match kalah 1 "$(mock 'sleep 1000')" --games 2 --timeout "$timeout" --json
        [[ $err == *"in time" && $err == *neither* ]] || break
    done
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
        --timeout 1000 --nodes 9 --position '1,0,0/3,1,0 n'
    grep -qx 'position fen 1,0,0/3,1,0 n' heard || fail 'no position'
    grep -qx 'go movetime 250 nodes 9' heard || fail 'no limits'
    expect_equal "$(head -n 3 heard | paste -sd '')" 'ugi isready uginewgame '
}

test_plays_its_own_engine_from_outside() {
    local game
    for game in hawalis kalah kalawacki; do
        succeeds match "$game" "'$DURU' engine $game --level 5" 1 --games 6 --nodes 99999 \
            --timeout 1000 --json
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
    expect_json '[.draws, .too_long, .max_plies]' '[2,2,6]'
    succeeds match hawalis 1 1 --games 2 --max-plies 6
    expect_out '2 drawn at the limit of 6 plies'
}

# interrupts SIGNALS: the program forfeits two games. In the third, once both are reported, it
# signals duru and never answers, so the test ends only if the signal is heard in mid-move.
interrupts() {
    cat >on-go <<END
if ((\$(grep -c ^go ~/heard) < 3)); then echo bestmove none; return; fi
until grep -q 'game 2 is forfeit' log; do sleep 0.01; done
$1
sleep 1000
END
    rm -f heard
    status=0
    "$DURU" match kalah 1 "exec bash $TESTS/cli/mock_engine.sh 'source on-go'" --threads 1 --json \
        --timeout 1000 --records games.pgn >report 2>log || status=$?
    out=$(<report) err=$(<log)
    expect_status 1
    expect_err 'the match was interrupted'
    expect_json .games 2
    expect_equal "$(grep -c '^\[Round' games.pgn)" 2
}

test_an_interruption_does_not_wait_for_the_move() {
    interrupts "kill -INT \$PPID"
    interrupts "kill -TERM \$PPID"
}

test_random_is_a_player() {
    succeeds match kalawacki 5 Random --games 20 --json --records games.pgn
    expect_json '.score > 0.7' true
    expect_equal "$(grep -c '"Random"' games.pgn)" 20
}

test_the_json_is_enough_to_repeat_the_match() {
    succeeds match kalah max random --position '2,3,1,0/3,1,2,0 n' --nodes 50 --depth 3 --opening 1 \
        --max-plies 9 --seed 7 --memory 8M --games 12 --sprt -3,20 --alpha 0.1 --beta 0.2 --json
    local first=$out again
    expect_json '"duru " + .version' "$("$DURU" --version)"
    mapfile -t again < <(jq -r '.game, .players[].name, "--sprt=\(.sprt | "\(.elo0),\(.elo1)")",
        (. + .sprt | {position, nodes, depth, opening, "max-plies": .max_plies, seed, memory, threads,
            games, timeout, tables, alpha, beta} | to_entries[] | "--\(.key)=\(.value)")' <<<"$out")
    succeeds match "${again[@]}" --json
    expect_equal "$(jq -c 'del(.seconds)' <<<"$out")" "$(jq -c 'del(.seconds)' <<<"$first")"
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
