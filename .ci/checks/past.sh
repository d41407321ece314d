#!/bin/sh
# A change to the rules must leave every past month of a campaign as it was. This plays two years
# in one step, builds the program again with one of the computer's constants and one line of the
# ledger changed, and reads each month with both.
set -eu
top=$PWD
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

# change FILE SED-COMMAND, which must find something to change.
change() {
    sed "$2" "$top/$1" >"$work/changed/$1"
    ! cmp -s "$top/$1" "$work/changed/$1" || { echo "Nothing in $1 fits $2" && exit 1; }
}

mkdir -p "$work/changed/build"
cp -Rp Makefile campaigns include schema src tables tests "$work/changed"
cp -Rp build/release "$work/changed/build"
change src/sim/campaign.c 's/PATIENCE_DAYS = [0-9]*/PATIENCE_DAYS = 1/'
change src/engine/season/income.c 's/"Income"/"Revenue"/'
make -s -C "$work/changed" >/dev/null
before=$top/build/muster after=$work/changed/build/muster
cd "$work"

play() {
    "$1" new "$2" --seed past
    for side in us british; do "$1" -f "$2" computer take $side; done
    "$1" -f "$2" advance --seasons 8 --auto
} >/dev/null 2>&1

# look PROGRAM FILE [OPTION...]
look() {
    program=$1 file=$2
    shift 2
    for query in status regiments battles rolls supply "news --all"; do
        # shellcheck disable=SC2086 # a query may have options
        "$program" -f "$file" $query --format csv "$@"
    done
}

play "$before" kept.muster
play "$after" other.muster
[ "$("$before" -f kept.muster battles --format csv)" != "$("$after" -f other.muster battles --format csv)" ] ||
    { echo "The changed program fights the same war, so this proves nothing." && exit 1; }

months=$(for year in 1812 1813 1814; do seq -f "$year-%02g" 12; done | sed -n '/1812-04/,/1814-04/p')
for month in $months; do
    look "$before" kept.muster --at "$month" >"$month.csv"
    look "$after" kept.muster --at "$month" | cmp - "$month.csv"
done
for month in 1813-10 1812-11; do
    "$after" -f kept.muster undo --to $month >/dev/null
    look "$after" kept.muster | cmp - $month.csv
done
"$after" -f kept.muster redo >/dev/null
look "$after" kept.muster | cmp - 1814-04.csv

"$after" -f kept.muster advance --auto >/dev/null
"$after" -f kept.muster verify | grep -q '^4 steps were not replayed'
echo "All $(echo "$months" | wc -l) months are unchanged under other rules."
