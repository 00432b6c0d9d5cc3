#!/usr/bin/env bash
# shellcheck disable=SC2317 # run_tests calls the functions
source cli/support.sh

progress=data/duru/progress.txt

# answers COUNT SEED [rounds]: the two lines that answer a problem of so many laps, or rounds.
answers() {
    "$DURU" train laps "--${3:-laps}" "$1" --seed "$2" --json | jq -r '.ends, .takes'
}

# South's moves in a course: North's are capitals, and a die is not the learner's to throw.
course_moves() {
    "$DURU" train lessons "$1" --json | jq -r '.lessons[].steps[].solution' | tr ' ' '\n' |
        grep -v '[A-Z]' | cut -d: -f1
}

test_every_course_can_be_finished() {
    for game in hawalis kalawacki; do
        succeeds train lessons "$game" < <(course_moves "$game")
        expect_not_out "not the move"
        expect_out "duru play $game --level 1"
    done
    succeeds train progress
    expect_out "hawalis    7 of 7 done"
    expect_out "kalawacki  8 of 8 done"
}

test_a_lesson_forgives_and_resumes() {
    succeeds train lessons <<<$'z\nB\na\nhint\nf\nquit'
    expect_out "That is not the move."
    expect_out "Play f."
    succeeds train lessons
    expect_out "Relays, step 1 of 2"
    succeeds train lessons hawalis-capturing <<<$'skip\nj\nd'
    succeeds train progress --json
    expect_json .lessons '["hawalis-sowing"]'
    refuses "'chess' is not" train lessons chess
}

test_a_printed_problem_is_true_and_fixed_by_its_seed() {
    succeeds train laps --laps 6 --seed 1 --json
    local problem=$out
    expect_json .laps 6
    succeeds train laps --laps 6 --seed 1 --json
    expect_equal "$out" "$problem"
    succeeds show hawalis --position "$(jq -r .position <<<"$problem")" "$(jq -r .move <<<"$problem")"
    expect_out "6 laps, ends in $(jq -r .ends <<<"$problem")"
    [[ ! -e data ]] || fail "printing a problem wrote progress"
    refuses "--laps" train laps --laps 13
    refuses "--csv needs --test" train laps --csv out.csv
    refuses "--test cannot" train laps --test --laps 3
}

test_practice_adapts_and_replays_a_wrong_answer() {
    succeeds train laps --seed 1 --count 3 < <(answers 1 1 && answers 1 2 && printf 'x\na\n28\n')
    expect_out "Right, in"
    expect_out "Problem 3: 2 laps"
    expect_out "'x' is not one of your holes"
    expect_out "Lap 2:"
    succeeds train progress --json
    expect_json '[.laps.next, .laps.practice[0].right, .laps.practice[1].tried]' '[1,2,1]'
}

test_problems_of_the_first_release_keep_their_seeds() {
    for laps in $(seq 12); do
        "$DURU" train laps --laps "$laps" --seed 1 --count 20 --json
    done | jq -r '[.position, .move, .laps, .ends, .takes] | @tsv' >problems
    expect_equal "$(cksum <problems)" "2253601239 15901"
}

test_practice_climbs_to_six_rounds_and_shows_where_each_ends() {
    local seed=0
    for length in $(seq -f %g:laps 12) 3:rounds 4:rounds 5:rounds; do
        answers "${length%:*}" $((++seed)) "${length#*:}"
        answers "${length%:*}" $((++seed)) "${length#*:}"
    done >typed
    succeeds train laps --seed 1 < <(cat typed && printf 'a\n28\n')
    expect_out "Problem 31: 6 rounds"
    expect_out "Round 6 ends in this lap, as drop 84 falls in"
    expect_not_out "Round 7"
    succeeds train laps --json
    expect_json '[.rounds, (.drops / 14 | floor)]' '[5,5]'
    succeeds train progress --json
    expect_json '[.laps.next, .rounds.next, .rounds.practice[5].tried]' '[12,5,1]'
    refuses "--rounds" train laps --rounds 11
    refuses "--laps cannot be used with --rounds" train laps --rounds 2 --laps 2
}

test_the_lap_test_gives_a_span_and_its_trials() {
    succeeds train laps --test --seed 1 --csv trials.csv \
        < <(answers 1 1 && answers 1 2 && answers 1 3 && printf 'a\n28\na\n28\n')
    expect_out "champion calculated"
    expect_out "1 lap followed reliably; 3 of 5 right"
    expect_not_out "Right, in"
    expect_equal "$(tail -n +2 trials.csv | cut -d, -f2,3 | tr '\n' ' ')" "1,1 2,1 3,1 4,2 5,2 "
    succeeds train progress --csv -
    expect_equal "$out" "$(<trials.csv)"
}

test_a_drill_refutes_a_miss_and_is_played_out() {
    local drill=(train endgame --theme singles --grade 1 --seed 3)
    succeeds "${drill[@]}" --json
    local best position wrong
    best=$(jq -r .best <<<"$out")
    position=$(jq -r .position <<<"$out")
    succeeds show hawalis --position "$position" --json
    wrong=$(jq -r --arg best "$best" '.moves - [$best] | first' <<<"$out")
    local typed=$wrong
    for _ in $(seq 8); do
        succeeds "${drill[@]}" --count 1 <<<"$typed"$'\nhint'
        [[ $out != *"Won, with help."* ]] || break
        typed+=$'\n'$(sed -n 's/^Play \(.\)\.$/\1/p' <<<"$out")
    done
    expect_out "throws the win away"
    expect_out "Won, with help."
    succeeds train progress --json
    expect_json '.drills[0].grades[0].right' 0
}

test_progress_moves_between_devices() {
    succeeds train lessons <<<$'b\nf'
    succeeds train progress --export saved.txt
    rm "$progress"
    succeeds train lessons kalah < <(course_moves kalah)
    succeeds train progress --import saved.txt --json
    expect_json .lessons '["hawalis-sowing","kalah-basics"]'
    echo nonsense >bad.txt
    refuses "bad.txt: it is not a duru progress file" train progress --import bad.txt
    refuses "absent.txt" train progress --import absent.txt
}

test_damaged_progress_is_set_aside() {
    for number in 1 2; do
        succeeds train lessons hawalis-sowing <<<$'b\nf'
        sed -i "s/level 1/level 1$number/" "$progress"
        cp "$progress" "damaged$number"
        succeeds train progress
        expect_err "set aside as progress.txt.damaged-$number"
    done
    cmp damaged1 "$progress.damaged-1"
    cmp damaged2 "$progress.damaged-2"
}

test_progress_of_a_later_version_is_left_alone() {
    mkdir -p data/duru
    echo "duru-progress 99" >"$progress"
    succeeds train lessons <<<$'b\nf'
    expect_err "needs a later duru; progress will not be saved"
    expect_equal "$(<"$progress")" "duru-progress 99"
}

test_a_pipe_in_place_of_progress_is_not_waited_on() {
    mkdir -p data/duru
    mkfifo "$progress"
    succeeds train lessons <<<$'b\nf'
    expect_err "is not a plain file; progress will not be saved"
}

test_two_terminals_lose_nothing() {
    for _ in 1 2; do
        printf 'a\n0\n%.0s' $(seq 10) | "$DURU" train laps --laps 3 >/dev/null &
    done
    wait
    succeeds train progress --json
    expect_json '.laps.practice[2].tried' 20
}

test_tests_at_once_are_all_kept() {
    for _ in $(seq 8); do
        printf 'a\n28\na\n28\n' | "$DURU" train laps --test >/dev/null &
    done
    wait
    succeeds train progress --json
    expect_json '[.tests[].tried]' '[2,2,2,2,2,2,2,2]'
}

run_tests
