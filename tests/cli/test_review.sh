#!/usr/bin/env bash
# shellcheck disable=SC2317 # run_tests calls the functions
source cli/support.sh

# The games are proved at once; the time is only for a slow machine.
review=(review --time 200 --memory 16M --threads 1)

write_games() {
    cat >games.pgn <<'END'
[Game "hawalis"]
[Position "0,0,1,0,0,1,0,1,0,0,0,0,0,0/0,0,0,0,0,0,0,0,0,0,0,1,0,0 s"]
1. f {a quiet start} L 2. h

[Game "kalah"]
[Position "0,0,0,0,2,1,22/0,3,0,0,0,0,20 s"]
1. 5 6
END
}

test_json_has_a_line_a_game() {
    write_games
    succeeds "${review[@]}" games.pgn --json
    expect_json '[.moves[] | [.move, .best, .mistake, .proved]]' \
        '[["f","f",false,true],["L","L",false,true],["h","h",false,true]]
[["5","6",true,true],["6","6",false,true]]'
    expect_json .south.mistakes $'0\n1'
}

test_the_annotated_record_reads_back() {
    write_games
    succeeds "${review[@]}" games.pgn --output games.pgn
    expect_equal "$out" ""
    succeeds "${review[@]}" - <games.pgn
    expect_equal "$out" "$(<games.pgn)"
    expect_out "{a quiet start}"
    expect_out "5??"
    expect_out "Now it is a draw."
    succeeds replay games.pgn --json
    expect_json .result $'south\ndraw'
}

test_a_rewrite_keeps_all_that_was_typed() {
    write_games
    sed -i -e '1i Club night' -e '$i % second game' -e 's/ L / {duru: why?} L /' games.pgn
    printf '*\nThe end\n{we went home}\n' >>games.pgn
    succeeds "${review[@]}" games.pgn --output games.pgn
    sed -i 's/Now it is a draw\./& I disagree./' games.pgn
    succeeds "${review[@]}" games.pgn --output games.pgn
    succeeds "${review[@]}" games.pgn
    expect_equal "$out" "$(<games.pgn)"
    expect_equal "$(head -1 games.pgn)" "Club night"
    expect_out $'% second game\n[Game "kalah"]'
    expect_out "{duru: why?}"
    expect_out "I disagree."
    expect_out $'The end\n{we went home}'
}

test_a_rewrite_that_would_lose_something_is_refused() {
    write_games
    printf '*\nBj\xf6rk\n' >>games.pgn
    cp games.pgn before.pgn
    ln -s games.pgn link.pgn
    refuses "--json would replace" "${review[@]}" games.pgn --json --output link.pgn
    refuses "--json would replace" "${review[@]}" - --json --output link.pgn <games.pgn
    refuses "a title is not UTF-8" "${review[@]}" games.pgn --output link.pgn
    cmp games.pgn before.pgn
}

test_a_bad_game_spoils_neither_the_others_nor_the_file() {
    write_games
    printf '\n[Game "kalah"]\n1. 9\n' >>games.pgn
    cp games.pgn before.pgn
    refuses "1 of 3 games refused" "${review[@]}" games.pgn --json
    expect_json .number $'1\n2'
    refuses "games.pgn was not written" "${review[@]}" games.pgn --output games.pgn
    cmp games.pgn before.pgn
}

test_a_game_without_moves_has_nothing_to_judge() {
    succeeds review - --game kalawacki --json <<<'*'
    expect_json .moves '[]'
}

run_tests
