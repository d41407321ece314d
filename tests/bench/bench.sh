#!/bin/sh
# Measures the figures of docs/performance.md, and prints each beside its target.
#
#   bench.sh PROGRAM BASELINE [PART...]
#
# The parts are baseline, season, scale, regiments, past, orders, wars, odds and threads; all run by default.
# Exits with 1 if a count of instructions or a peak of memory misses its target. Wall times depend
# on the machine, so a slow one is marked but does not fail.
set -eu

absolute() { (cd "$(dirname "$1")" && echo "$PWD/${1##*/}"); }
program=$(absolute "$1")
baseline=$(absolute "$2")
forces=$(absolute "$(dirname "$0")/../tabletop/ordinary.csv")
shift 2
[ $# -gt 0 ] || set -- baseline season scale regiments past orders wars odds threads

RUNS=5
MILLION=1000000
missed=0
expected=0

work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
trap 'exit 130' INT TERM
cd "$work"

# Measuring

# A command must end with status 0, or else with $expected.
quietly() {
    "$@" >output 2>errors || [ $? -eq "$expected" ] || { echo "bench: failed: $*" && cat errors && exit 2; } >&2
}

# Every run of a command starts from its own copy of the campaign $start, called run.muster.
start=
afresh() { [ -z "$start" ] || cp "$start" run.muster; }

instructions_of() {
    afresh
    quietly valgrind --tool=callgrind --callgrind-out-file=profile "$@"
    awk '/^totals:/ { print $2 }' profile
}

# The median of several runs.
microseconds_of() {
    : >durations
    for _ in $(seq $RUNS); do
        afresh
        began=$(date +%s%N)
        quietly "$@"
        echo $((($(date +%s%N) - began) / 1000)) >>durations
    done
    sort -n durations | sed -n "$((RUNS / 2 + 1))p"
}

kibibytes_of() {
    afresh
    quietly /usr/bin/time -f %M -o peak "$@"
    tail -n 1 peak
}

measure() {
    instructions=$(instructions_of "$@")
    microseconds=$(microseconds_of "$@")
    kibibytes=$(kibibytes_of "$@")
}

# measure_each FEW MANY COMMAND...: what one more repetition costs, where the command's last
# argument is to be their number. The difference of two runs leaves the start-up out.
measure_each() {
    few=$1 many=$2
    shift 2
    measure "$@" "$few"
    fewer_instructions=$instructions fewer_microseconds=$microseconds
    measure "$@" "$many"
    instructions=$(((instructions - fewer_instructions) / (many - few)))
    microseconds=$(quotient $((microseconds - fewer_microseconds)) $((many - few)))
}

# Reporting

quotient() { awk -v a="$1" -v b="$2" 'BEGIN { printf "%.6f", a / b }'; }

# figure NAME VALUE UNIT [COMPARISON TARGET]: one line; false if it misses the target.
figure() {
    awk -v name="$1" -v value="$2" -v unit="$3" -v sign="${4:-}" -v target="${5:-}" 'BEGIN {
        met = sign == "" || (sign == "<=" ? value <= target : value >= target)
        line = sprintf("  %-22s %10." (value >= 1000 ? 0 : value >= 10 ? 1 : 2) "f %-8s", name, value, unit)
        if (sign != "")
            line = line sprintf(" %s %-6s %s", sign, target, met ? "met" : "MISSED")
        sub(/ +$/, "", line)
        print line
        exit !met
    }'
}

# A figure that repeats from one machine to another, with the most that it may be.
limited() { figure "$1" "$2" "$3" ${4:+"<=" "$4"} || missed=1; }

# report [MILLIONS [MEBIBYTES]]: the last measurement, against these targets.
report() {
    limited instructions "$(quotient "$instructions" $MILLION)" million "${1:-}"
    figure "wall time" "$(quotient "$microseconds" 1000)" ms
    limited "peak memory" "$(quotient "$kibibytes" 1024)" MiB "${2:-}"
}

heading() { printf '\n%s\n' "$*"; }

# Campaigns, each built once by the program's own commands

muster() { quietly "$program" "$@"; }

# table FILE COMMAND COLUMN...: those columns of a query, none of which may hold a comma.
table() {
    muster -f "$1" "$2" --format csv
    shift 2
    awk -F , -v wanted="$*" '{ gsub(/"[^"]*"/, ""); sub(/\r$/, "") }
        NR == 1 { n = split(wanted, names, " "); for (i = 1; i <= NF; i++) at[$i] = i; next }
        { for (i = 1; i <= n; i++) printf "%s%s", $at[names[i]], (i < n ? " " : "\n") }' output
}

units_in() { table "$1" regiments id | wc -l; }

# swell FILE COUNT: adds regulars in every city, until the campaign has so many units.
swell() {
    wanted=$(($2 - $(units_in "$1")))
    table "$1" places id side kind | awk -v wanted="$wanted" '
        $3 == "city" { place[cities + 0] = $1; side[cities++] = $2 }
        END {
            print "side,name,kind,men,place"
            for (i = 0; i < wanted; i++)
                print side[i % cities] ",Regiment " i " of " wanted ",regular,500," place[i % cities]
        }' >extra.csv
    muster -f "$1" add regiments extra.csv --why "To measure"
}

# played_until MONTH: makes MONTH.muster, in which the computer has played both sides so far. The
# targets are for hundreds of units and four years of history, so the armies are made larger than
# a club's, and neither the talks nor a triumph may end the war.
played_until() {
    [ ! -e "$1.muster" ] || return 0
    mkdir -p long-war
    printf '%s\n' setting,printed,club dated_events,no,no triumph_from,1816,1816 >long-war/war.csv
    muster new "$1.muster" --seed bench --tables long-war
    swell "$1.muster" 200
    for side in us british; do muster -f "$1.muster" computer take $side; done
    muster -f "$1.muster" advance --until "$1" --auto
    for side in us british; do muster -f "$1.muster" computer release $side; done
}

# swollen_to COUNT: makes COUNT.muster, the mid-war campaign with so many units.
swollen_to() {
    played_until 1813-07
    cp 1813-07.muster "$1.muster"
    swell "$1.muster" "$1"
}

# opening_with_units_of FILE: makes 1812-04.muster, a new campaign with these units for its own.
opening_with_units_of() {
    muster new 1812-04.muster --seed bench
    for unit in $(table 1812-04.muster regiments id); do
        muster -f 1812-04.muster remove regiment "$unit" --why "To measure"
    done
    muster -f "$1" regiments --format csv
    mv output same.csv
    muster -f 1812-04.muster add regiments same.csv --why "To measure"
}

# The parts

part_baseline() {
    heading "Baseline: link the same libraries and commit one row"
    measure "$baseline" baseline.db
    report
}

measure_season() {
    start=$1
    heading "advance, Summer 1813, $(units_in "$start") units${2:-}"
    measure "$program" -f run.muster advance --auto
}

part_season() {
    played_until 1813-07
    measure_season 1813-07.muster
    report 50 16

    cp 1813-07.muster computer.muster
    for side in us british; do muster -f computer.muster computer take $side; done
    measure_season computer.muster ", with the computer planning for both sides"
    report 50 16
}

part_scale() {
    swollen_to 10000
    measure_season 10000.muster
    report 400 32
    smaller=$instructions

    swollen_to 95000
    measure_season 95000.muster
    report
    limited "against 10,000 units" "$(quotient "$instructions" "$smaller")" times 12
}

measure_regiments() {
    start=$1
    heading "regiments for the US, $2, $(units_in "$start") units in all"
    measure "$program" -f run.muster --side us regiments
    report 30
}

part_regiments() {
    played_until 1816-01
    opening_with_units_of 1816-01.muster
    measure_regiments 1812-04.muster "April 1812"
    earlier=$instructions
    measure_regiments 1816-01.muster "January 1816"
    limited "against 1812" "$(quotient "$instructions" "$earlier")" times 1.3
}

part_past() {
    played_until 1816-01
    start=1816-01.muster
    present=$(instructions_of "$program" -f run.muster --side us regiments)
    for month in 1812-07 1814-01 1815-07; do
        heading "regiments for the US --at $month, inside one step to January 1816"
        measure "$program" -f run.muster --side us regiments --at $month
        report 30
        limited "against the present" "$(quotient "$instructions" "$present")" times 1.15
    done
}

# message KIND LINES: an e-mail of so many lines, all of one kind or else mixed.
message() {
    awk -v kind="$1" -v lines="$2" 'BEGIN {
        print "Hi all,"
        for (i = 1; i < lines; i++) {
            turn = kind == "chat" ? 0 : kind == "mistakes" ? 1 : kind == "chain" ? 2 : i % 3
            if (turn == 0)
                print "we really ought to think, before we move to Erie and attack in week " i
            else if (turn == 1)
                print "Please move the " i "th New Yrok Militia to Sackets Harbour and hold Albany"
            else if (i + (kind == "chain" ? 1 : 3) < lines)
                print "form Column " i " from Column " i + (kind == "chain" ? 1 : 3)
            else
                print "form Column " i " at Albany"
        }
    }' >"$1-$2.txt"
}

# A message with mistakes is refused, which is no failure here.
part_orders() {
    played_until 1813-07
    start=1813-07.muster
    expected=1
    for kind in chat mistakes chain mixed; do
        heading "orders check, 2,000 lines: $kind"
        message $kind 500
        message $kind 2000
        fewer=$(instructions_of "$program" -f run.muster --side us orders check $kind-500.txt)
        measure "$program" -f run.muster --side us orders check $kind-2000.txt
        limited instructions "$(quotient "$instructions" $MILLION)" million 3000
        figure "wall time" "$(quotient "$microseconds" 1000)" ms "<=" 1000 || true
        limited "peak memory" "$(quotient "$kibibytes" 1024)" MiB 32
        limited "against 500 lines" "$(quotient "$instructions" "$fewer")" times 4.4
    done
}

part_wars() {
    heading "One simulated war, both sides by computer"
    measure_each 2 102 "$program" simulate --seed bench --threads 1 --format csv --wars
    report 40
}

part_odds() {
    set -- "$program" battle odds --forces "$forces" --attacker us --seed bench --threads 1
    heading "One trial of battle odds, quick, ten units a side"
    measure_each 1000 11000 "$@" --trials
    limited instructions "$instructions" "" 20000
    figure "wall time" "$microseconds" us
    limited "peak memory" "$(quotient "$kibibytes" 1024)" MiB

    for rules in chapultepec san-jacinto pearsons-pass major-dundee; do
        heading "1,000 unattended fights under $rules, ten units a side"
        measure "$@" --rules $rules --trials 1000
        limited instructions "$(quotient "$instructions" $MILLION)" million
        figure "wall time" "$(quotient "$microseconds" 1000)" ms "<=" 1000 || true
        limited "peak memory" "$(quotient "$kibibytes" 1024)" MiB
    done
}

compare_threads() {
    one=$(microseconds_of "$program" "$@" --seed bench --threads 1)
    two=$(microseconds_of "$program" "$@" --seed bench --threads 2)
    figure "one thread" "$(quotient "$one" 1000)" ms
    figure "two threads" "$(quotient "$two" 1000)" ms
    figure "two against one" "$(quotient "$one" "$two")" times ">=" 1.8 || true
}

part_threads() {
    heading "simulate, 300 wars"
    compare_threads simulate --wars 300
    heading "battle odds, 20,000 fights under chapultepec"
    compare_threads battle odds --forces "$forces" --attacker us --rules chapultepec --trials 20000
}

echo "$("$program" --version), $(getconf _NPROCESSORS_ONLN) cores, $(uptime | sed 's/.*load/load/')"
for part; do
    start= expected=0
    "part_$part"
done
[ $missed -eq 0 ]
