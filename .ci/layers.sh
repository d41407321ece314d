#!/bin/sh
# Checks that each layer includes only what docs/architecture.md allows it.
set -eu

# A layer may include itself, and these.
allowed() {
    case $1 in
    base) echo "sodium utf8proc" ;;
    model) echo "base sodium" ;;
    rules) echo "$(allowed model) model" ;;
    engine | intel) echo "$(allowed rules) rules" ;;
    tabletop) echo "$(allowed intel) intel libxml" ;;
    store) echo "$(allowed model) model csv sqlite3 utf8proc" ;;
    sim) echo "$(allowed intel) engine intel tabletop" ;;
    report) echo "$(allowed intel) intel tabletop" ;;
    render) echo "base csv jansson" ;;
    command) echo "$(allowed sim) sim store report render" ;;
    web) echo "$(allowed command) command microhttpd" ;;
    cli) echo "$(allowed command) command web" ;;
    esac
}

libraries='sodium|utf8proc|libxml|csv|sqlite3|jansson|microhttpd'
faults=$(
    for folder in include/*/; do
        layer=$(basename "$folder")
        names=$(echo "$layer $(allowed "$layer")" | tr ' ' '|')
        grep -rnE "^#include (\"|<($libraries)[./])" "src/$layer" "include/$layer" |
            grep -vE "#include [\"<]($names)[./]" || true
    done
    # The fog of war: these are given a Picture or a Roster, and never the World.
    grep -rnE '#include "model/(world|snapshot)\.h"' \
        src/report include/report src/tabletop include/tabletop include/intel || true
)
[ -z "$faults" ] || {
    printf 'These includes break the layers:\n%s\n' "$faults" >&2
    exit 1
}
