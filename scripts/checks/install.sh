#!/usr/bin/env bash
# The source builds under gcc with warnings as errors, and installs into PREFIX under DESTDIR as a
# program and a library that others can use. It is optimised, since some warnings come from the
# optimiser.
source "$(dirname "$0")/../common.sh"

folder=build/checks/install
configure "$folder" -DCMAKE_C_COMPILER=gcc -DCMAKE_C_FLAGS=-Werror -DBUILD_TESTING=OFF
build "$folder" all

stage=$(mktemp -d)
trap 'rm -rf "$stage"' EXIT
chmod a+rx "$stage"
prefix=$stage/opt/duru
DESTDIR=$stage cmake --install "$folder" --prefix /opt/duru >/dev/null
grep -qx prefix=/opt/duru "$prefix/lib/pkgconfig/duru.pc"

# Each library exports what the headers declare, and nothing else.
declared=$(cat "$prefix"/include/duru/*.h | tr '\n' ' ' | grep -oE 'DURU_API [^(;#]*\bduru_\w+\(' |
    grep -oE '\w+\($' | tr -d '(' | sort)
diff <(echo "$declared") <(nm -D --defined-only "$prefix/lib/libduru.so" | awk '{print $3}' | sort)
diff <(echo "$declared") <(nm -g --defined-only "$prefix/lib/libduru.a" | awk 'NF == 3 {print $3}' | sort)

# The library has no global state, never prints and never exits.
if size -A "$prefix/lib/libduru.a" | grep -E '^\.t?(data|bss)(\.rel(\.local)?)? +[1-9]' ||
    nm -u "$prefix/lib/libduru.a" | grep -wE 'stdout|stderr|printf|puts|putchar|_?exit|abort'; then
    echo "libduru may not have the above"
    exit 1
fi

for header in "$prefix"/include/duru/*.h; do
    name=duru/$(basename "$header")
    if [[ $name != duru/duru.h ]] && ! grep -q "\"$name\"" "$prefix/include/duru/duru.h"; then
        echo "duru/duru.h does not include $name"
        exit 1
    fi
    for language in c c++; do
        clang -x "$language" -fsyntax-only -Wall -Wextra -Werror -I "$prefix/include" - <<<"#include <$name>"
    done
done

# groff only warns, so any word from it is a failure.
diff /dev/null <(groff -man -ww -z "$prefix/share/man/man1/duru.1" 2>&1)
tests/package/try_completion.sh "$prefix"
tests/package/try_program.sh "$prefix"
tests/package/try_library.sh "$prefix"
