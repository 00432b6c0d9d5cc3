#!/usr/bin/env bash
# Each link between the project's own pages leads to a file, and to a heading if it names one.
source "$(dirname "$0")/../common.sh"

# anchors PAGE: its headings, as GitHub spells them in links.
# shellcheck disable=SC2016 # the backticks are Markdown's
anchors() {
    sed -nE '/^`{3}/,/^`{3}/d; s/^#+ //p' "$1" | tr 'A-Z ' 'a-z-' | tr -cd 'a-z0-9_\n-'
}

status=0
while IFS=: read -r page line link; do
    link=${link:2:-1}
    name=${link%%#*}
    target=$(dirname "$page")/${name:-$(basename "$page")}
    if [[ ! -e $target ]]; then
        echo "$page:$line: there is no $target"
        status=1
    elif [[ $link == *#* ]] && ! grep -qxF -- "${link#*#}" <<<"$(anchors "$target")"; then
        echo "$page:$line: $target has no heading for #${link#*#}"
        status=1
    fi
done < <(sources '*.md' | xargs grep -HnoE '\]\([^):]+\)')
exit "$status"
