#!/usr/bin/env bash
# The package installer, on a make-believe machine whose PATH holds only what each test puts there.
source cli/support.sh

# machine USER_ID MOCK...: each mock logs its call. apt-get then "installs" the command `pebble`.
machine() {
    local name
    mkdir -p bin project/scripts/dependencies
    cp "$TESTS"/../scripts/{common,dependencies}.sh project/scripts/
    printf '%s\n' '# a comment' 'coreutils command cat' 'pebble-tools command pebble' \
        >project/scripts/dependencies/demo.txt
    for name in bash basename cat chmod dirname env getconf ls mkdir rm; do
        ln -s "$(command -v "$name")" bin/
    done
    mock id "echo $1"
    for name in "${@:2}"; do
        case $name in
        apt-get) mock apt-get "[[ \$1 == update ]] || { : >'$HOME/bin/pebble'; chmod +x '$HOME/bin/pebble'; }" ;;
        sudo) mock sudo 'exec "$@"' ;;
        *) mock "$name" true ;;
        esac
    done
}

mock() {
    printf '#!%s\necho "%s $*" >>"%s"\n%s\n' "$BASH" "$1" "$HOME/calls" "$2" >"bin/$1"
    chmod +x "bin/$1"
}

# The script's messages and the mocks' calls come back in $out, in the order they were made.
installer() {
    status=0
    : >calls
    PATH=$HOME/bin "$BASH" project/scripts/dependencies.sh "$@" >>calls 2>&1 || status=$?
    out=$(<calls)
}

test_installs_only_what_is_missing_and_says_so_first() {
    machine 0 apt-get sudo
    installer demo
    expect_status 0
    expect_out $'needs: pebble-tools\napt-get update'
    expect_out 'apt-get install'
    expect_not_out coreutils
    expect_not_out sudo
}

test_goes_through_sudo_when_not_root() {
    machine 1000 apt-get sudo
    installer --all
    expect_status 0
    expect_out 'sudo env DEBIAN_FRONTEND=noninteractive apt-get install'
}

test_is_silent_when_a_command_came_from_elsewhere() {
    machine 0 apt-get pebble
    installer demo
    expect_status 0
    expect_equal "$out" ''
}

test_lists_packages_without_sudo() {
    machine 1000 apt-get
    installer demo
    expect_status 1
    expect_out 'run as root: apt-get update && apt-get install pebble-tools'
}

test_lists_packages_on_other_systems() {
    machine 0
    installer demo
    expect_status 1
    expect_out 'command pebble (Debian: pebble-tools)'
    expect_not_out apt-get
}

test_list_installs_nothing() {
    machine 0 apt-get
    installer --list demo
    expect_status 1
    [[ ! -e bin/pebble ]] || fail "it installed"
}

test_fails_if_the_install_did_not_help() {
    machine 0
    mock apt-get true
    installer demo
    expect_status 1
    expect_out 'they are missing'
}

test_makes_an_environment_once_for_each_version_of_its_list() {
    machine 0
    echo 'dependencies: [pebble]' >project/scripts/dependencies/beach.yml
    installer beach
    expect_status 1
    expect_out 'With micromamba on the PATH'
    mock micromamba 'mkdir -p build/environments/beach'
    installer beach
    expect_status 0
    expect_out 'micromamba create'
    installer beach
    expect_equal "$out" ''
    echo 'dependencies: [pebble, sand]' >project/scripts/dependencies/beach.yml
    installer beach
    expect_out 'micromamba create'
}

test_refuses_an_unknown_group() {
    machine 0 apt-get
    installer no-such-group
    expect_status 2
}

run_tests
