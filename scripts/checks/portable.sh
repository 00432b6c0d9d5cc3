#!/usr/bin/env bash
# The library compiles to WebAssembly, and the rules give the known answers there and on ARM, each
# with its own vector instructions.
source "$(dirname "$0")/../common.sh"

flags=(-std=c17 -O2 -Wall -Wextra -Wconversion -Werror -D_GNU_SOURCE '-DDURU_VERSION="0"'
    -I include -I src -I tests)
known_answers=(tests/rules/test_known_answers.c tests/support/tsv.c)

# compile NAME FLAG...: the sources named on standard input, into build/checks/NAME/.
compile() {
    local folder=build/checks/$1 file
    rm -rf "$folder"
    mkdir -p "$folder"
    while read -r file; do
        echo "$file -o $folder/${file//\//-}.o"
    done | xargs -P "$cores" -L 1 ${CMAKE_C_COMPILER_LAUNCHER:+"$CMAKE_C_COMPILER_LAUNCHER"} \
        clang "${flags[@]}" "${@:2}" -c
}

# The descriptors name searchers and their data, which no known answer calls on.
link=(-Xlinker --unresolved-symbols=ignore-all)

wasm=(--target=wasm32-wasi -msimd128)
{
    sources '*.c' | grep '^src/' | grep -vE '^src/(wasm|server|cli)/|_native\.c$'
    printf '%s\n' "${known_answers[@]}"
} | compile wasm "${wasm[@]}"
clang "${wasm[@]}" "${link[@]}" -Wl,-z,stack-size=1048576 build/checks/wasm/*.o -o build/checks/wasm/known_answers.wasm
node --no-warnings --experimental-wasi-unstable-preview1 --eval '
    const options = {version: "preview1", args: ["test"], preopens: {".": "tests"}, returnOnExit: true};
    const wasi = new (require("node:wasi").WASI)(options);
    const code = new WebAssembly.Module(require("node:fs").readFileSync(process.argv[1]));
    const instance = new WebAssembly.Instance(code, {wasi_snapshot_preview1: wasi.wasiImport});
    process.exitCode = wasi.start(instance);' build/checks/wasm/known_answers.wasm

arm=(--target=aarch64-linux-gnu)
printf '%s\n' src/base/*.c src/platform/{threads,system_limits_native}.c src/core/*.c src/games/*/rules/*.c \
    src/games/*.c src/games/*/*.c \
    "${known_answers[@]}" | compile arm "${arm[@]}"
clang "${arm[@]}" "${link[@]}" -fuse-ld=lld -static -pthread build/checks/arm/*.o -o build/checks/arm/known_answers
(cd tests && qemu-aarch64 ../build/checks/arm/known_answers)
