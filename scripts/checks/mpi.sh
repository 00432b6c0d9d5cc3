#!/usr/bin/env bash
# duru-mpi gives duru's values on 1, 2 and 3 ranks, and after it is killed and run again.
source "$(dirname "$0")/../common.sh"

folder=build/checks/gcc # its objects are those of that check
configure "$folder" -DCMAKE_C_COMPILER=gcc -DCMAKE_C_FLAGS=-Werror -DBUILD_TESTING=OFF
build "$folder" duru duru-mpi
export DURU=$PWD/$folder/duru
cd tests
bash mpi/ranks.sh
