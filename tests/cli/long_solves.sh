# shellcheck shell=bash
# What the tests of `duru solve --journal` and of duru-mpi share.

values='[.value, .margin, [.moves[] | .value, .margin]]'

# solve_plainly GAME...: sets $expected to every value, as a solve without jobs finds them.
solve_plainly() {
    succeeds solve "$@" --all --no-book --threads 1 --json
    expected=$(jq -c "$values" <<<"${out?}")
}

expect_plain_values() { expect_json "$values" "$expected"; }

# await_lines FILE COUNT
await_lines() {
    local tries
    for ((tries = 0; tries < 6000; tries++)); do
        if [[ -f $1 ]] && (($(wc -l <"$1") >= $2)); then
            return
        fi
        sleep 0.01
    done
    fail "$1 never got $2 lines"
}
