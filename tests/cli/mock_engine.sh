#!/usr/bin/env bash
# A UGI program that greets properly, and answers `go` by running its argument.
while read -r command rest; do
    echo "$command $rest" >>"$HOME/heard"
    case $command in
    ugi) printf 'id name mock\r\nugiok\r\n' ;;
    isready) echo readyok ;;
    go) eval "$1" ;;
    quit) exit ;;
    esac
done
