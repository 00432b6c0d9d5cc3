#!/usr/bin/env bash
# The page's TypeScript, tests and tools too, passes the type checker, ESLint and Prettier.
source "$(dirname "$0")/../common.sh"

scripts/site.sh
npm run --silent --prefix web types
npm run --silent --prefix web lint
