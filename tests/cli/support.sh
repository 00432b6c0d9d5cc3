# shellcheck shell=bash
# Sourced by each command-line test, which runs in tests/ with $DURU set:
#
#     source cli/support.sh
#     test_counts_moves() {
#         succeeds perft kalah 1 --json
#         expect_json .nodes 6
#     }
#     run_tests
#
# Each test_ function runs in a shell of its own, in an empty folder that is also its home.
set -uo pipefail

DURU=$(realpath "${DURU:?must name the program under test}")
TESTS=$PWD
export DURU TESTS

fail() {
    printf 'line %s: %s\n' "${BASH_LINENO[*]:0:${#BASH_LINENO[@]}-2}" "$*" >&2
    printf -- '--- duru %s\n--- stdout\n%s\n--- stderr\n%s\n' "${ran-}" "${out-}" "${err-}" >&2
    exit 1
}

# Runs duru with the caller's standard input, and sets $out, $err and $status.
run() {
    ran=$*
    status=0
    "$DURU" "$@" >"$HOME/.out" 2>"$HOME/.err" || status=$?
    out=$(<"$HOME/.out")
    err=$(<"$HOME/.err")
}

expect_status() { [[ $status == "$1" ]] || fail "exit status $status, not $1"; }
expect_equal() { [[ $1 == "$2" ]] || fail "got '$1', not '$2'"; }
expect_out() { [[ $out == *"$1"* ]] || fail "standard output lacks '$1'"; }
expect_not_out() { [[ $out != *"$1"* ]] || fail "standard output has '$1'"; }
expect_err() { [[ $err == *"$1"* ]] || fail "standard error lacks '$1'"; }

# expect_json FILTER VALUE: what jq makes of standard output, compact and without quotes.
expect_json() { expect_equal "$(jq -rc "$1" <<<"$out")" "$2"; }

# succeeds ARGUMENT...
succeeds() {
    run "$@"
    expect_status 0
}

# refuses MESSAGE ARGUMENT...: exit status 2, with MESSAGE as part of the error.
refuses() {
    run "${@:2}"
    expect_status 2
    expect_err "$1"
}

run_one_test() {
    set -e
    export HOME=$1 XDG_DATA_HOME=$1/data DURU_TABLES=$1/tables LC_ALL=C
    unset NO_COLOR
    mkdir "$HOME"
    cd "$HOME"
    "$2" </dev/null
}

run_tests() {
    local name outcome failed=0
    scratch=$(mktemp -d)
    trap 'rm -rf "$scratch"' EXIT
    for name in $(compgen -A function test_); do
        # Not in a condition, where bash would ignore `set -e`.
        (run_one_test "$scratch/$name" "$name")
        outcome=$?
        if ((outcome == 0)); then
            echo "ok     $name"
        else
            echo "FAILED $name"
            failed=1
        fi
    done
    return "$failed"
}
