#!/usr/bin/env bash
# The page works in Chromium, Firefox and WebKit, and its WebAssembly gives the native build's answers.
source "$(dirname "$0")/../common.sh"

scripts/site.sh
scripts/build.sh duru
npm run --silent --prefix web test
