# shellcheck shell=sh
# For the scripts beside it: a temporary folder to work in, and a server on loopback that ends with
# the script. The script's first argument is the program.

MUSTER=$(realpath "$1")
unset MUSTER_FILE
folder=$(mktemp -d)
started=
cd "$folder" || exit 1

finish() {
    for session in ${sessions:-}; do
        curl -s --noproxy '*' -m 10 -X DELETE "$session" >/dev/null || true
    done
    # shellcheck disable=SC2086 # one word for each process
    [ -z "$started" ] || kill $started 2>/dev/null || true
    wait
    cd / && rm -rf "$folder"
}
trap finish EXIT
trap 'exit 1' INT TERM

fail() {
    echo "FAILED: $*" >&2
    exit 1
}

muster() { "$MUSTER" "$@"; }

# eventually WHAT COMMAND...: tries the command for twenty seconds or more.
eventually() {
    what=$1
    shift
    for _ in $(seq 200); do
        "$@" && return
        sleep 0.1
    done
    fail "gave up waiting for $what"
}

# start_server RUNNER...: runs it under env or taskset, and sets $site and $server.
start_server() {
    "$@" "$MUSTER" serve --port 0 --listen 127.0.0.1 >serve.log &
    server=$!
    started="$started $server"
    eventually "the server" grep -qs /t/ serve.log
    site=$(sed -n 's|^ *\(http://.*\)/t/.*|\1|p' serve.log)
}

token_of() { muster links --format json | jq -r --arg id "$1" '.rows[] | select(.id == $id).token'; }
link_of() { echo "$site/t/$(token_of "$1")"; }
