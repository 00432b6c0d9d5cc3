#!/usr/bin/env bash
# Runs scripts/checks/NAME.sh for each name given, or else all of them, and goes on past a failure.
# A check is any script there: it runs in the project's root, works under build/checks/, may use
# every core, and fails by its exit status.
source "$(dirname "$0")/common.sh"

names=("$@")
if ((${#names[@]} == 0)); then
    for script in scripts/checks/*.sh; do
        names+=("$(basename "$script" .sh)")
    done
fi

summary=()
status=0
for name in "${names[@]}"; do
    echo "== $name"
    began=$SECONDS
    outcome=ok
    bash "scripts/checks/$name.sh" || outcome=FAILED status=1
    summary+=("$(printf '%-6s %4d s  %s' "$outcome" $((SECONDS - began)) "$name")")
done
printf '%s\n' "" "${summary[@]}"
exit "$status"
