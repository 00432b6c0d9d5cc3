#!/usr/bin/env bash
# Builds the page into build/site, from where any static host can serve it.
source "$(dirname "$0")/common.sh"

scripts/dependencies.sh web

# npm leaves this copy of the lock file behind when an install is complete.
if [[ ! web/node_modules/.package-lock.json -nt web/package-lock.json ]]; then
    (cd web && npm ci --loglevel=error)
fi

configure build/wasm -S src/wasm
build build/wasm duru.wasm

npm run --silent --prefix web build -- "$PWD/build/wasm/duru.wasm" "$PWD/build/site" "$PWD/data"
