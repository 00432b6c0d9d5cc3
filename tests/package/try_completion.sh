#!/usr/bin/env bash
# The installed completion offers the right words.
#
#     tests/package/try_completion.sh PREFIX
set -eu

# shellcheck source=/dev/null
source "$1/share/bash-completion/completions/duru"

# The real one works only at a prompt. This one adds what bash would be left to offer.
compopt() { left_to_bash=$2; }

# offers LINE WORDS
offers() {
    local COMP_LINE=$1 COMP_POINT=${#1} COMPREPLY=() left_to_bash='' offered
    _duru
    offered=$(printf '%s\n' "${COMPREPLY[@]}" "$left_to_bash" | LC_ALL=C sort | xargs)
    if [[ $offered != "$2" ]]; then
        echo "after '$1' it offers '$offered', not '$2'"
        exit 1
    fi
}

offers 'duru p' 'perft play'
offers 'duru help so' solve
offers 'duru tables v' verify
offers 'duru tables build ' 'hawalis kalah kalawacki kiarabu'
offers 'duru play --seed 5 --json kala' 'kalah kalawacki'
offers 'duru play kalah:pits=4,seeds=3 --a' '--animation --as'
offers 'duru play --as ' 'both north south'
offers 'duru play --as=n' north
offers 'duru play --level m' max
offers 'duru analyze --de' --depth
offers "duru show --position '1,0,1,0/2,3,1,0 s' h" hawalis
offers 'duru show hawalis k ' ''
offers 'duru simulate kalah h' hawalis
offers 'duru match kalah:pits=4 3 m' max
offers 'duru play kalah:s' 'nospace seeds= sowing='
offers 'duru play kalah:pits=4,so' '4,sowing= nospace'
offers 'duru play kalawacki:cards=3,D1=others-' 'others-leave others-on others-ten-on'
offers 'duru replay ' default
offers 'duru solve kalah --tables ' dirnames
offers 'duru nonsense --j' ''
