#!/usr/bin/env bash
# `make package` makes a .deb from which the program, the page and the examples work. With CI set it
# is really installed, and then removed; elsewhere it is only unpacked.
source "$(dirname "$0")/../common.sh"

rm -f build/duru_*.deb
make package
package=$(echo build/duru_*.deb)

lintian --fail-on error --display-level '>=error' --allow-root "$package"

# Slim images install no manual pages, so these are looked for in the package itself.
dpkg-deb --contents "$package" | grep -cE '/man1/duru\.1\.gz$|/doc/duru/copyright$' | grep -qx 2

if [[ ${CI-} ]]; then
    as_root=(env)
    ((EUID == 0)) || as_root=(sudo)
    trap '"${as_root[@]}" dpkg --purge duru' EXIT
    "${as_root[@]}" dpkg --install "$package"
    prefix=/usr
else
    root=$(mktemp -d)
    trap 'rm -rf "$root"' EXIT
    dpkg-deb --extract "$package" "$root"
    prefix=$root/usr
fi
grep -qx prefix=/usr "$prefix/lib/pkgconfig/duru.pc"
tests/package/try_program.sh "$prefix" --with-page
tests/package/try_library.sh "$prefix"
