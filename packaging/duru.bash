# shellcheck shell=bash
# Completion for duru. The build fills in the commands, from the program's own declarations.

# For the command that $1 names, sets `commands` to those under it, or else sets `arguments` and
# adds to `flags` what each flag's value is called.
_duru_describe() {
    commands=''
# @GENERATED@
}

# Offers a setting's name or value, to go on with the spec $1. Bash replaces only what follows the
# last colon or equals sign.
_duru_offer_setting() {
    local game=${1%%:*} last=${1##*[:,]} replaced=${1##*[:=]}
    if [[ $last == *=* ]]; then
        mapfile -t COMPREPLY < <(compgen -W "${settings[$game:${last%%=*}]-}" -- "$replaced")
    else
        mapfile -t COMPREPLY < <(compgen -P "${replaced%"$last"}" -S = -W "${settings[$game]-}" -- "$last")
        compopt -o nospace
    fi
}

# Offers the values of what the usage calls $1, such as GAME or south|north, that begin with $2.
_duru_offer() {
    local choices=''
    case $1 in
    *GAME*) choices=${games-} ;;
    L | PLAYER) choices=${levels-} ;;
    *FILE*) compopt -o default ;;
    DIR) compopt -o dirnames ;;
    *'|'*) choices=${1//|/ } ;;
    esac
    mapfile -t COMPREPLY < <(compgen -W "$choices" -- "$2")
}

# Sets `wanted` to what the usage calls the word after those given, and follows any subcommands.
_duru_follow() {
    local word path=duru given=0 names
    _duru_describe "$path"
    for word in "$@"; do
        if [[ $commands && $word != help ]]; then
            path+=" $word"
            _duru_describe "$path"
        elif [[ $word == --* ]]; then
            wanted=${flags[$word]-}
        elif [[ $wanted ]]; then
            wanted=''
        elif [[ ! $commands ]]; then
            given=$((given + 1))
        fi
    done
    read -ra names <<<"$arguments"
    if [[ $arguments == *...* ]] && ((given >= ${#names[@]})); then
        given=$((${#names[@]} - 1))
    fi
    wanted=${wanted:-${names[given]-}}
}

_duru() {
    local commands arguments='' wanted='' games levels words current=''
    local -A flags=([--help]='') settings=()
    # Not COMP_WORDS, which is also split at the colons and equals signs of a spec. Quoted text
    # counts as one word.
    local line=${COMP_LINE:0:COMP_POINT} quoted="'[^']*'|\"[^\"]*\""
    while [[ $line =~ $quoted ]]; do
        line=${line/"${BASH_REMATCH[0]}"/quoted}
    done
    read -ra words <<<"$line"
    if [[ $line != *' ' ]]; then
        current=${words[-1]}
        unset 'words[-1]'
    fi
    _duru_follow "${words[@]:1}"
    if [[ $current == --*=* ]]; then
        _duru_offer "${flags[${current%%=*}]-}" "${current#*=}"
    elif [[ $current == -* ]]; then
        mapfile -t COMPREPLY < <(compgen -W "${!flags[*]}" -- "$current")
    elif [[ $commands ]]; then
        mapfile -t COMPREPLY < <(compgen -W "$commands" -- "$current")
    elif [[ $wanted == *GAME* && $current == ?*:* ]]; then
        _duru_offer_setting "$current"
    else
        _duru_offer "$wanted" "$current"
    fi
}

complete -F _duru duru
