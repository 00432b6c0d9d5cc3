# shellcheck shell=bash
# cli/support.sh, for tests that run a server.
source cli/support.sh

# Starts a server, and sets $server and $url.
start_server() {
    mkfifo announced
    "$DURU" serve --port 0 --json "$@" >announced 2>log &
    server=$!
    trap 'kill "$server" 2>/dev/null' EXIT
    url=$(head -n 1 announced | jq -r .url)
    rm announced
}

stop_server() {
    trap - EXIT
    kill -TERM "$server"
    wait "$server" || fail "exit status $? after SIGTERM"
}

# ask PATH [CURL_OPTION...]
ask() { out=$(curl --silent --show-error --noproxy '*' "${@:2}" "$url$1"); }
