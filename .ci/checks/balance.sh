#!/bin/sh
# Checks the figures of docs/simulation.md, quick.md and profiles.md, on enough wars to see a drift.
set -eu
wars=$(mktemp)
trap 'rm -f "$wars"' EXIT
failed=0

# play WARS OPTION...
play() {
    count=$1
    shift
    what="$*"
    build/muster simulate --seed balance --format csv --wars "$count" "$@" | tr -d '\r' >"$wars"
    [ "$(wc -l <"$wars")" -eq $((count + 1)) ]
}

# each EXPRESSION: its value in every war, sorted. In awk, col("name") is a column of the report.
each() {
    awk -F, "function col(name) { if (!(name in at)) exit 1; return \$at[name] }
        function percent(part, whole) { return col(whole) ? 100 * col(part) / col(whole) : 0 }
        NR == 1 { for (i = 1; i <= NF; i++) at[\$i] = i; next }
        { print ($1) }" "$wars" | sort -n
}

median() { each "$1" | sed -n "$((count / 2))p"; }
share() { each "$1" | awk '{ hits += $1 } END { if (NR) print 100 * hits / NR }'; }

# within LOW HIGH MEASURE EXPRESSION
within() {
    value=$("$3" "$4")
    [ -n "$value" ] && awk "BEGIN { exit !($value >= $1 && $value <= $2) }" && return
    echo "$what: the $3 of $4 is $value, and should be from $1 to $2"
    failed=1
}

either_side_can_win() {
    within 30 100 share 'col("winner") == "us"'
    within 30 100 share 'col("winner") == "british"'
}

play 1000 --campaign war-of-1812
either_side_can_win
within 25 45 median 'col("staged_battles")'
within 65 100 median 'percent("even_battles", "staged_battles")'
within 40 100 median 'percent("open_battles", "staged_battles")'
within 1 4 median 'col("most_at_one_place")'
within 80 100 median 'percent("even_seasons", "seasons")'
within 1 100 median 'col("most_us_units")'
within 1 70000 median 'col("most_us_men")'
within 100 100 share 'col("end_year") == 1814 || col("end_year") == 1815'

build/muster simulate --seed balance --wars 300 | sed -n '/^Kind of staged/,/^$/p' |
    awk '$3 ~ /^[0-9.]+$/ { kinds += $3 >= 3; over += $3 > 40 } END { exit !(kinds >= 7 && !over) }' ||
    { echo "Seven kinds of battle should each make up 3%, and none over 40%." && failed=1; }

for campaign in niagara-1814 detroit-1812; do
    play 500 --campaign $campaign
    either_side_can_win
    within 3 100 median 'col("even_battles")'
done

for side in us british; do
    wins="col(\"winner\") == \"$side\""
    for rival in scatter winter grab coast stack forts; do
        play 300 --$side $rival
        within 0 55 share "$wins"
    done
    play 300 --$side seasonal
    within 25 100 share "$wins"
    for dolt in idle random; do
        play 50 --$side $dolt
        within 0 10 share "$wins || col(\"winner\") == \"draw\""
    done
done

sh tests/rules/history.sh build/muster >"$wars" || { tail -n 2 "$wars" && failed=1; }
sh tests/tabletop/cost.sh build/muster >"$wars" || { cat "$wars" && failed=1; }
exit $failed
