#!/usr/bin/env bash
# The source builds under gcc with warnings as errors, and installs as a package that other programs
# can use. It is optimised, since some warnings come from the optimiser.
source "$(dirname "$0")/../common.sh"

folder=build/checks/gcc
configure "$folder" -DCMAKE_C_COMPILER=gcc -DCMAKE_C_FLAGS=-Werror -DBUILD_TESTING=OFF
build "$folder" all

stage=$PWD/$folder/stage
prefix=$stage/opt/duru
rm -rf "$stage"
DESTDIR=$stage cmake --install "$folder" --prefix /opt/duru >/dev/null
"$prefix/bin/duru" --version

# Each library exports what the headers declare, and nothing else.
declared=$(cat "$prefix"/include/duru/*.h | tr '\n' ' ' | grep -oE 'DURU_API [^(;#]*\bduru_\w+\(' |
    grep -oE '\w+\($' | tr -d '(' | sort)
diff <(echo "$declared") <(nm -D --defined-only "$prefix/lib/libduru.so" | awk '{print $3}' | sort)
diff <(echo "$declared") <(nm -g --defined-only "$prefix/lib/libduru.a" | awk 'NF == 3 {print $3}' | sort)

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

export PKG_CONFIG_PATH=$prefix/lib/pkgconfig
[[ $(pkg-config --variable=prefix duru) == /opt/duru ]]
read -ra shared < <(pkg-config --define-variable=prefix="$prefix" --cflags --libs duru)
read -ra static < <(pkg-config --define-variable=prefix="$prefix" --cflags --libs --static duru)
gcc tests/package/user.c "${shared[@]}" -o "$stage/shared"
gcc tests/package/user.c "${static[@]}" -static -o "$stage/static"
LD_LIBRARY_PATH=$prefix/lib "$stage/shared"
"$stage/static"
