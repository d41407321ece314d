#!/bin/sh
# Checks that each layer includes only what docs/architecture.md allows it, that a rule set is known
# only through the registry, and that no includes run in a circle.
set -eu

# A layer may include itself, and these.
allowed() {
    case $1 in
    base) echo "sodium utf8proc csv glib" ;;
    post) echo "base curl gmime jansson" ;;
    model) echo "base sodium" ;;
    rules) echo "$(allowed model) model" ;;
    engine | intel) echo "$(allowed rules) rules" ;;
    tabletop) echo "$(allowed intel) intel libxml" ;;
    store) echo "$(allowed model) model post csv gmime libxml sqlite3 utf8proc" ;;
    sim) echo "$(allowed intel) engine intel tabletop" ;;
    report) echo "$(allowed intel) intel tabletop" ;;
    render) echo "base jansson" ;;
    command) echo "$(allowed sim) sim post store report render" ;;
    web) echo "$(allowed command) command microhttpd qrencode zlib" ;;
    cli) echo "$(allowed command) command web" ;;
    esac
}

libraries='sodium|utf8proc|libxml|csv|sqlite3|jansson|microhttpd|gmime|qrencode|zlib|glib|curl'
# One file of intel runs the engine, on a copy of a side's Picture.
rehearsal='^src/intel/outlook\.c:[0-9]+:#include "engine/'
faults=$(
    for folder in include/*/; do
        layer=$(basename "$folder")
        names=$(echo "$layer $(allowed "$layer")" | tr ' ' '|')
        grep -rnE "^#include (\"|<($libraries)[./])" "src/$layer" "include/$layer" |
            grep -vE "#include [\"<]($names)[./]|$rehearsal" || true
    done
    # The fog of war: these are given a Picture or a Roster, and never the World.
    grep -rnE '#include "model/(world|snapshot)\.h"' \
        src/report include/report src/tabletop include/tabletop include/intel || true
    # Nor can a handler reach round its Call. Replaying a game of format 1 is the one exception.
    grep -rn '#include "command/source.h"' src include |
        grep -vE '^src/command/([a-z_]+|game/game_replay)\.c:' || true
    # A rule set's folder is one that defines a RuleSet.
    for file in $(grep -rlE '^const RuleSet [a-z_]+ =' src/tabletop); do
        folder=$(dirname "${file#src/}")
        grep -rn "^#include \"$folder/" src include | grep -vE "^(src|include)/$folder/" || true
    done
)
[ -z "$faults" ] || {
    printf 'These includes break the layers:\n%s\n' "$faults" >&2
    exit 1
}

# A module is x.h with x.c. Given a circle, tsort names its members; not every one then fails.
circles=$(
    grep -r '^#include "' src include --include='*.[ch]' |
        sed -E 's|^[a-z]+/(.*)\.[ch]:#include "(.*)\.h".*|\1 \2|' | tsort 2>&1 >/dev/null || true
)
[ -z "$circles" ] || {
    printf 'These modules include each other in a circle:\n%s\n' "$circles" >&2
    exit 1
}
