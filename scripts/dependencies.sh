#!/usr/bin/env bash
# Installs the Debian packages that this machine lacks. Other systems get a list.
#
#     scripts/dependencies.sh [--list] GROUP...     --list never installs
#     scripts/dependencies.sh --all
#
# A group is a file scripts/dependencies/GROUP.txt. Each line names a package and how to tell that
# it is there, by what it provides, so that a copy from elsewhere counts:
#
#     PACKAGE  command  NAME       is on the PATH
#     PACKAGE  library  NAME       is known to pkg-config
#     PACKAGE  header   NAME       can be included
#     PACKAGE  file     PATTERN    matches a file
#
# A group that Debian cannot supply is a conda environment, GROUP.yml, which micromamba makes in
# build/environments/GROUP. --all leaves those to the scripts that use them.
source "$(dirname "$0")/common.sh"

is_present() {
    case $1 in
    command) command -v "$2" ;;
    library) pkg-config --exists "$2" ;;
    header) cc -E -include "$2" -x c /dev/null ;;
    file) compgen -G "$2" ;;
    *) false ;;
    esac >/dev/null 2>&1
}

# Sets `packages` to those that the given files name and this machine lacks, and `needs` likewise.
find_missing() {
    local package kind name
    packages=() needs=()
    while read -r package kind name; do
        if [[ $package && $package != '#'* && " ${packages[*]-} " != *" $package "* ]] &&
            ! is_present "$kind" "$name"; then
            packages+=("$package")
            needs+=("$kind $name (Debian: $package)")
        fi
    done < <(cat /dev/null "$@")
}

give_up() {
    echo "$1" >&2
    printf '  %s\n' "${needs[@]}" >&2
    if command -v apt-get >/dev/null; then
        echo "To install them, run as root: apt-get update && apt-get install ${packages[*]}" >&2
    fi
    exit 1
}

install_missing() {
    local as_root=(env DEBIAN_FRONTEND=noninteractive)
    if (($(id -u) != 0)); then
        command -v sudo >/dev/null || give_up "duru needs these, and there is no sudo to install them:"
        as_root=(sudo "${as_root[@]}")
    fi
    echo "Installing the Debian packages that duru needs: ${packages[*]}" >&2
    # One dead source fails the update, but need not stop the install. Standard input is left alone,
    # as it may hold the moves of a game.
    "${as_root[@]}" apt-get update -qq </dev/null >&2 || true
    "${as_root[@]}" apt-get install -qq -y --no-install-recommends "${packages[@]}" </dev/null >&2 ||
        give_up "These could not be installed:"
}

make_environment() {
    local folder
    folder=$PWD/build/environments/$(basename "$1" .yml)
    if [[ -e $folder/made-from.yml && $(<"$1") == "$(<"$folder/made-from.yml")" ]]; then
        return
    fi
    if ! $may_install || ! command -v micromamba >/dev/null; then
        echo "duru needs the packages in $1. With micromamba on the PATH, run:" \
            "scripts/dependencies.sh ${folder##*/}" >&2
        exit 1
    fi
    echo "Installing the conda-forge packages in $1 into $folder" >&2
    rm -rf "$folder"
    micromamba create --no-rc --yes --quiet --prefix "$folder" --file "$1" </dev/null >&2
    cat "$1" >"$folder/made-from.yml"
}

may_install=true
files=() environments=()
for argument in "$@"; do
    case $argument in
    --list) may_install=false ;;
    --all) files+=(scripts/dependencies/*.txt) ;;
    *)
        if [[ -e scripts/dependencies/$argument.yml ]]; then
            environments+=("scripts/dependencies/$argument.yml")
        else
            files+=("scripts/dependencies/$argument.txt")
        fi
        ;;
    esac
done
if ((${#files[@]} + ${#environments[@]} == 0)) || ! ls "${files[@]}" >/dev/null; then
    echo "usage: $0 [--list] GROUP... | --all" >&2
    exit 2
fi

find_missing "${files[@]}"
if ((${#packages[@]} > 0)) && $may_install && command -v apt-get >/dev/null; then
    install_missing
    find_missing "${files[@]}"
fi
if ((${#packages[@]} > 0)); then
    give_up "duru needs these, and they are missing:"
fi
for file in "${environments[@]}"; do
    make_environment "$file"
done
