#!/usr/bin/env bash
# --positions, of solve and analyse.
# shellcheck disable=SC2317 # run_tests calls the functions
source cli/support.sh

# Of three sizes, and one finished.
endings=('3,0,1,2,4/1,2,0,1,3 s' '1,1,2,0,0/0,3,1,1,0 n' '2,1,0/1,2,0 s' '0,0,5/1,0,2 s'
    '1,0,2,0,1,1,20/1,0,1,2,0,1,19 s')

test_answers_as_a_process_for_each_does() {
    local position values='[.game, .position, .margin, [.moves[]?.margin], ([.lines[]? | [.move, .score]] | sort)]'
    printf '%s\n' "${endings[@]}" >endings
    for position in "${endings[@]}"; do
        "$DURU" solve kalah --position "$position" --all --json >>solved 2>log
        "$DURU" analyse kalah --position "$position" --time 100 --json >>analysed 2>log
    done
    succeeds solve kalah --positions endings --all --json
    expect_json "$values" "$(jq -c "$values" solved)"
    succeeds analyse kalah --positions - --time 100 --json <endings
    expect_json "$values" "$(jq -c "$values" analysed)"
}

test_people_get_a_row_each() {
    succeeds solve kalah:pits=2 --positions - --all <<<$'0,1,0/1,1,0 s\n0,0,5/1,0,2 s'
    expect_equal "$out" $'0,1,0/1,1,0 s\tloss by 1\t2\t2: loss by 1\n0,0,5/0,0,3 s\twin by 2\t-'
    succeeds analyse kalah:pits=2 --positions - <<<'0,1,0/1,1,0 s'
    expect_equal "$out" $'0,1,0/1,1,0 s\t2: proved loss by 1'
}

test_keeps_what_it_has_proved() {
    succeeds solve kalah:pits=5 --positions - --threads 1 --json <<<$'3,3,3,3,3,0/3,3,3,3,3,0 s\n3,3,3,3,3,0/3,3,3,3,3,0 n'
    expect_equal "$(jq -s '.[0].nodes > 100 * .[1].nodes and .[0].margin == .[1].margin' <<<"$out")" true
}

test_goes_on_after_a_bad_line() {
    local command
    printf '%s\nnonsense\n%5000s\n1,1\0,0/1,1,0 s\n%s' "${endings[0]}" 1 "${endings[1]}" >mixed
    for command in solve analyse; do
        refuses 'mixed has 3 bad lines, from line 2' "$command" kalah --positions mixed --json
        expect_json '.position // .input_line' "${endings[0]}"$'\n2\n3\n4\n'"${endings[1]}"
        expect_out 'at most 4095 bytes'
        refuses 'bad lines' "$command" kalah --positions mixed
        expect_equal "$(cut -f 1 <<<"$out" | sed -n 2p)" error
    done
}

test_reads_files_as_people_save_them() {
    printf '\xef\xbb\xbf"%s"\r\n\r\n# a comment\r  %s\t\r\nbad\r\n' "${endings[@]:0:2}" >saved
    run solve kalah --positions saved --json
    expect_json '.position // .input_line' "${endings[0]}"$'\n'"${endings[1]}"$'\n5'
}

test_a_limit_applies_to_each() {
    local start='7,7,7,7,7,7,0/7,7,7,7,7,7,0 s'
    run solve kalah --positions - --nodes 9000 --json <<<"$start"$'\n'"$start"$'\n'"${endings[4]}"
    expect_status 1
    expect_json '[.limit, .nodes >= 9000]' $'["nodes",true]\n["nodes",true]\n[null,false]'
    expect_err 'in 2 of 3 positions'
}

test_answers_before_the_next_line_comes_and_stops_on_a_signal() {
    local command answer
    mkfifo questions answers
    for command in solve analyse; do
        "$DURU" "$command" kalah:pits=2 --positions - <questions >answers 2>log &
        exec 3>questions 4<answers
        echo "${endings[2]}" >&3
        read -r -t 100 answer <&4
        expect_equal "${answer%%$'\t'*}" "${endings[2]}"
        kill $!
        exec 3>&- 4<&-
        wait $! && fail 'an interrupted run succeeded'
        grep -q 'interrupted at line' log || fail "$(<log)"
    done
}

test_refuses_bad_usage() {
    refuses 'cannot open missing' solve kalah --positions missing
    refuses 'cannot read .' solve kalah --positions .
    refuses 'standard input has no position' analyse kalah --positions -
    refuses chess solve chess --positions -
    refuses 'or moves' analyse kalah 3 --positions -
    refuses 'with --proof' solve hawalis --positions - --proof p
    refuses 'or --positions' solve hawalis --positions - --journal j
}

run_tests
