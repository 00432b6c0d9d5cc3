#!/usr/bin/env bash
# duru-mpi, which must lie beside $DURU. scripts/checks/mpi.sh runs this.
source cli/support.sh
source cli/long_solves.sh

# Containers run as root, and the ranks need no network.
mpirun=(mpirun --allow-run-as-root --oversubscribe --mca btl 'self,vader' --mca pml ob1)
duru_mpi=$DURU-mpi

# on_ranks COUNT ARGUMENT...: as `run`.
on_ranks() {
    DURU=${mpirun[0]} run "${mpirun[@]:1}" -n "$1" "$duru_mpi" "${@:2}"
}

test_any_number_of_ranks_gives_the_same_values() {
    local game ranks
    for game in kalah:pits=5,seeds=3 hawalis:columns=4; do
        solve_plainly "$game"
        for ranks in 1 2 3; do
            on_ranks "$ranks" solve "$game" --all --job-nodes 3000 --json
            expect_status 0
            expect_plain_values
        done
    done
}

test_a_killed_run_goes_on_with_other_ranks() {
    local solve=(solve kalah:seeds=3 --all --journal j --job-nodes 3000 --json)
    solve_plainly kalah:seeds=3
    "${mpirun[@]}" -n 3 "$duru_mpi" "${solve[@]}" >first 2>&1 &
    await_lines j 30
    pkill -KILL -P $!
    wait $! && fail 'it finished before it was killed'
    on_ranks 2 "${solve[@]}"
    expect_status 0
    expect_err 'going on from j'
    expect_plain_values
}

test_every_rank_keeps_the_work_of_a_job_that_is_cut_short() {
    on_ranks 3 solve kalah:seeds=6 --journal j --job-nodes 200000000000000 --time 3
    expect_status 1
    expect_err '% done'
    expect_equal "$(grep -cP '^split\t\d+\t\S+\t\S+\t[1-9]' j)" 3
}

test_a_net_file_is_used() {
    local solve=(solve 'kalah:pits=5,seeds=3' --threads 1 --job-nodes 3000 --json)
    succeeds fit kalah:pits=5 --games 20 --output poor.net
    succeeds "${solve[@]}" --net-file poor.net --journal j
    local nodes
    nodes=$(jq .nodes <<<"$out")
    on_ranks 1 "${solve[@]}" --net-file poor.net
    expect_json .nodes "$nodes"
    on_ranks 2 "${solve[@]}" --net-file j
    expect_status 1
    expect_err 'duru: j'
}

test_an_error_is_told_once() {
    on_ranks 3 solve kalah:pits=99
    expect_status 2
    expect_equal "$(grep -c '^duru: ' <<<"$err")" 1
}

run_tests
