#!/usr/bin/env bash
# shellcheck disable=SC2317 # run_tests calls the functions
source cli/support.sh

# talk GAME LINE...
talk() {
    succeeds engine "$1" --threads 2 < <(printf '%s\n' "${@:2}")
}

# The output without its lines of progress, and with '|' between the others.
answers() {
    grep -v '^info depth' <<<"$out" | paste -sd '|'
}

test_introduces_itself() {
    talk kalah ugi isready quit isready
    [[ $(answers) == 'id name duru '*'|id author '*'|option name hash '*'|ugiok|readyok' ]] ||
        fail 'not a greeting'
}

test_answers_queries() {
    talk kalah 'position startpos moves 3' 'query p1turn' 'query gameover' 'query result' \
        'position startpos moves 3 1' 'query p1turn' \
        'position fen 0,1,3/1,0,0 s moves 2' 'query gameover' 'query result' 'go depth 1' stop \
        'position fen 0,0,1/1,0,0 n' 'query result' 'position fen 0,0,1/2,0,0 n' 'query result' \
        uginewgame 'query gameover'
    expect_equal "$(answers | sed 's/response //g')" \
        'true|false|none|false|true|p1win|bestmove none|draw|p2win|false'
}

test_lists_the_legal_moves() {
    talk kalah 'position startpos moves 3' 'query moves' 'position fen 0,0,1/1,0,0 n' 'query moves'
    expect_equal "$(answers)" 'response 1 2 4 5 6|response'
    talk kalawacki 'query moves'
    expect_equal "$(answers)" 'response 1 2 3 4 5 6'
    talk hawalis:columns=3 'position startpos moves d' 'query moves'
    [[ $(answers) == response\ [A-F]* ]] || fail "not North's moves"
}

test_keeps_to_each_kind_of_limit() {
    local limit
    for limit in 'depth 3' 'nodes 500' 'movetime 20' 'movetime 0' 'p1time 200 p2time 9999999' \
        'p1time 0 p2time 0 p1inc 0 p2inc 0' 'p1time -5' 'p1time 200 p2time -5' 'movetime -1'; do
        talk kalah:seeds=7 "go $limit"
        [[ $(answers) == bestmove\ [1-6] ]] || fail "no move for $limit"
    done
    talk kalah:seeds=7 'position startpos moves 2' 'go p1time 9999999 p2time 200'
    expect_out bestmove
    talk kalah:seeds=7 'go depth 3'
    [[ $out =~ info\ depth\ 3\ score\ cp\ -?[0-9]+\ time\ [0-9]+\ nodes\ [0-9]+ ]] || fail 'no info'
    expect_not_out 'depth 4'
}

test_plays_a_solved_start_at_once() {
    talk kiarabu 'go movetime 9999999'
    expect_equal "$(answers)" 'bestmove g'
    talk kalah:seeds=6 'go movetime 9999999'
    expect_equal "$(answers)" 'bestmove 1'
}

test_listens_while_it_thinks() {
    talk kalah:seeds=7 'go movetime 9999999' isready 'query p1turn' stop isready
    [[ $(answers) == 'readyok|response true|bestmove '?'|readyok' ]] || fail 'wrong order'
    talk kalah:seeds=7 'go infinite' quit
    expect_out bestmove
}

test_holds_back_its_move_when_infinite() {
    succeeds engine kalah < <(
        printf 'position fen 0,1,3/1,0,0 s\ngo infinite\n'
        sleep 0.1
        printf 'isready\nstop\nstop\n'
    )
    expect_equal "$(answers)" 'readyok|bestmove 2'
}

test_leaves_the_die_to_the_caller() {
    talk kalawacki 'position startpos moves 2:5' 'go depth 2' stop 'position startpos moves 2'
    [[ $(answers) == 'bestmove '[1-6]'|info string error: position: move 1 (2): '* ]] ||
        fail 'wrong answers'
}

test_takes_options() {
    talk hawalis 'setoption name Level value champion' 'setoption name hash value 8' \
        'setoption name threads value 1' 'setoption name seed value 7' uginewgame ugi 'go infinite'
    expect_not_out error
    expect_out 'hash type spin default 8 '
    expect_out 'threads type spin default 1 '
    expect_out 'level type combo default 6 '
    expect_out 'seed type string default 7'
}

test_answers_bad_lines_and_goes_on() {
    local line
    for line in hello 'position' 'position fen 1,2' 'position startpos 3' \
        'position startpos moves 9' 'query colour' 'go depth' 'go depth -1' 'go wtime 5' \
        'go p1time -' 'go p1time -5x' \
        'go nodes 99999999999999999999999' 'setoption name hash value 0' 'setoption hash 4' \
        'setoption name level value 9' 'setoption name ponder value true' $'\e[2J'; do
        talk kalah 'position startpos moves 1' "$line" $' \t' $'query p1turn\r'
        expect_out 'info string error: '
        expect_not_out $'\e'
        expect_equal "${out##*$'\n'}" 'response false'
    done
}

test_refuses_a_bad_game_or_level() {
    refuses chess engine chess
    refuses "unknown level '0'" engine kalah --level 0
}

run_tests
