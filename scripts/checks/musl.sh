#!/usr/bin/env bash
# The library and the program compile against musl's headers, which lack glibc's extras.
source "$(dirname "$0")/../common.sh"

folder=build/checks/musl
configure "$folder" -DBUILD_TESTING=OFF -DDURU_SITE=none # for the lists that CMake writes

# Debian keeps the other libraries' headers among glibc's, which must stay out of sight.
mkdir -p "$folder/include"
ln -sf /usr/include/{histedit.h,jansson*.h,microhttpd.h,nettle,sqlite3.h,xxhash.h,zstd*.h} \
    "$folder/include"

sources '*.c' | grep '^src/' | grep -v '^src/wasm/' |
    xargs -P "$cores" -n 40 musl-gcc -fsyntax-only -std=c17 -Wall -Wextra -Werror -D_GNU_SOURCE \
        '-DDURU_VERSION="0"' -I include -I src -I "$folder/generated" -isystem "$folder/include"
