#!/usr/bin/env bash
# What all commands share: help, flags and exit statuses.
source cli/support.sh

sources=$PWD/..

listed_commands() {
    "$DURU" "$@" --help | sed -nE '/^(Play|Study|Engines|Commands):/,/^$/s/^  ([a-z]+) .*/\1/p'
}

expect_help() {
    succeeds "$@" --help
    expect_out "Usage: duru $*"
    expect_out $'Example'
    expect_equal "$(grep -v '^  duru\| | duru' <<<"$out" | awk 'length > 80')" ""
}

test_every_command_has_help_with_an_example() {
    local command subcommand count=0
    for command in $(listed_commands); do
        expect_help "$command"
        for subcommand in $(listed_commands "$command"); do
            expect_help "$command" "$subcommand"
        done
        count=$((count + 1))
    done
    ((count >= 6)) || fail "only $count commands are listed"
    succeeds help show
    expect_out "--position P"
}

test_version_and_no_command() {
    succeeds --version
    [[ $out =~ ^duru\ [0-9]+\.[0-9]+\.[0-9]+$ ]] || fail "no version"
    local version=${out#duru }
    grep -qx "version: $version" "$sources/CITATION.cff" || fail "CITATION.cff has another version"
    succeeds --version --json
    expect_json .version "$version"
    refuses "Usage: duru COMMAND"
    expect_equal "$out" ""
}

test_mistakes_get_a_suggestion() {
    refuses "unknown command 'shwo'; did you mean 'show'?" shwo kalah
    refuses "unknown flag '--postion'; did you mean --position?" show kalah --postion x
    refuses "unknown flag '-json'; did you mean --json?" show kalah -json
    refuses "unknown flag '--frobnicate'" show kalah --frobnicate
    refuses "too few arguments: expected GAME DEPTH" perft kalah
    refuses "unexpected argument 's'; a position needs quotes" perft kalah 1 --position 1,0/1,0 s
}

test_common_flags_go_anywhere() {
    succeeds perft --threads=2 kalah --memory 1.5GiB --seed 18446744073709551615 2 --tables t --json
    expect_json .nodes 35
    succeeds perft --json --json -- kalah 1
    expect_json .nodes 6
}

test_values_never_wrap() {
    local value
    for value in 0 -1 257 4294967297 18446744073709551617 1x 1.0 0x1 ' 1'; do
        refuses "--threads must be a whole number from 1 to 256, not '$value'" \
            show kalah --threads "$value"
    done
    refuses "--seed must be a whole number" show kalah --seed 18446744073709551616
    for value in 512 -1G 17179869185G 1e400 nan 4X 4GG G; do
        refuses "--memory must be" show kalah --memory "$value"
    done
    for value in 0 -1 nan inf 1e99 1,5 0x1; do
        refuses "--time must be a number of seconds" play kalah --time "$value"
    done
    refuses "--seed needs a value" show kalah --seed --json
    refuses "--seed is empty" show kalah --seed=
    refuses "--json takes no value" show kalah --json=yes
    refuses "--seed is given twice" show kalah --seed 1 --seed 2
    refuses "--as must be one of south|north, not 'east'" show kalah --as east
}

test_errors_cannot_steer_the_terminal() {
    refuses "unknown flag '--?[2J'" show kalah $'--\e[2J'
}

test_a_failed_write_is_noticed() {
    status=0
    err=$("$DURU" show kalah 2>&1 >/dev/full) || status=$?
    expect_status 1
    expect_err "cannot write to standard output"
}

run_tests
