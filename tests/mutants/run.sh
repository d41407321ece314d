#!/bin/sh
# Changes one house rule or one cell of a chart at a time, in a copy of the tree, and prints each
# change that no test notices. Exits 1 if there is one, and 2 after a fault.
#
#   run.sh [TEXT]    tries only the changes whose names contain TEXT
set -eu
only=${1-}

work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
trap 'exit 2' HUP INT TERM
cp -R Makefile campaigns include schema src tables tests "$work"
cd "$work"
mkdir changes

unset MAKEFLAGS
export ASSETS_LIST=build/assets.list
export CK_TIMEOUT_MULTIPLIER=0.1 # a change may make a rule loop

fault() {
    echo "$1" >&2
    exit 2
}

# The computer's temperament is no rule. The rest are names, words, ratings and orders of battle.
sheets() {
    find tables -name '*.csv' ! -name computer.csv ! -name names.csv ! -name reference.csv \
        ! -name generic.csv ! -name ships.csv ! -path '*/scenario*' ! -path '*/profiles/*' | sort
}

# A line for each change: the changed copy, the file that it replaces, and its name.
list_changes() {
    for sheet in $(sheets); do
        awk -v stem="changes/$(echo "$sheet" | tr / -)" -f tests/mutants/sheet.awk "$sheet"
    done
    awk -v stem=changes/procedure -f tests/mutants/procedure.awk tests/mutants/procedure.txt
}

# Only suites that try one rule at a time may notice a change. Whole wars, kept campaigns and
# digests differ after any change, and so prove nothing.
war_suites=$(find tests/model/tables_test.c tests/rules tests/engine/battle tests/engine/field \
    tests/engine/forces tests/engine/season tests/engine/supply tests/engine/month_test.c \
    tests/engine/verdict_test.c tests/engine/victory_test.c -name '*_test.c' | sort)
game_suites=$(find tests/tabletop -name '*_test.c' | sort)

# Those for a file, the suites in its own folder first.
judges_of() {
    folder=tests/$(dirname "${1#*/}")/
    {
        case $1 in
        */tabletop/*)
            echo "$game_suites" | grep "^$folder"
            echo "$game_suites" | grep -E '/(army/|play/|fit_|size_)'
            ;;
        *)
            echo "$war_suites" | grep "^$folder" || true
            echo "$war_suites"
            ;;
        esac
    } | cut -d / -f 2- | awk '!seen[$0]++'
}

build() {
    ${MAKE:-make} -rs -o packages-present SANITIZE=-Og WARNINGS=-w build/mutant-tests \
        TESTS="$(echo $war_suites $game_suites tests/mutants/*_test.c tests/support/*.c)" \
        >/dev/null 2>log
}

passes() {
    build/mutant-tests "$@" >log 2>&1 </dev/null
}

# Neighbouring changes tend to fail the same suite, so the one that fails goes to the front.
is_noticed() {
    for suite in $judges; do
        if ! passes "$suite"; then
            judges="$suite $(printf '%s\n' $judges | grep -vxF "$suite")"
            return 0
        fi
    done
    return 1
}

# Puts the last file back, and makes sure that this one's judges pass while it is unchanged.
turn_to() {
    [ -z "$current" ] || cp original "$current"
    current=$1
    cp "$current" original
    judges=$(judges_of "$current")
    { build && passes $judges; } || fault "$(cat log)
The tests fail with nothing changed."
}

# Sets `verdict` for the change that is in place.
judge() {
    case $current in
    src/* | include/*) build || fault "$(cat log)
This does not compile: $1" ;;
    *) passes mutants/load || { verdict=refused && return; } ;;
    esac
    if is_noticed; then verdict=noticed; else verdict=unnoticed; fi
    if echo "$1" | grep -qxEf harmless; then
        [ $verdict = unnoticed ] || fault "A test notices what harmless.txt lists: $1"
        verdict=harmless
    fi
}

list_changes >all || fault "Mend tests/mutants/procedure.txt."
sed '/^#/d; /^$/d' tests/mutants/harmless.txt >harmless
while read -r pattern; do
    cut -d ' ' -f 3- all | grep -qxE "$pattern" ||
        fault "No change matches, in harmless.txt: $pattern"
done <harmless

current=
: >verdicts
while read -r copy file name; do
    case $name in *"$only"*) ;; *) continue ;; esac
    [ "$file" = "$current" ] || turn_to "$file"
    cp "$copy" "$file"
    judge "$name"
    echo $verdict >>verdicts
    [ $verdict != unnoticed ] || echo "$name"
done <all

[ -s verdicts ] || fault "No change has '$only' in its name."
awk '{ count[$0]++ } END {
    printf "%d changes: %d noticed, %d refused by the loader, %d harmless, %d unnoticed\n",
        NR, count["noticed"], count["refused"], count["harmless"], count["unnoticed"]
    exit count["unnoticed"] > 0
}' verdicts
