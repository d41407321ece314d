#!/bin/sh
# The same seed must give the same war, whichever compiler built the program.
set -eu
make -s -j"$(getconf _NPROCESSORS_ONLN)" BUILD=build/clang CC=clang CFLAGS=-O0 >/dev/null

work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

# play PROGRAM NAME: a whole war between computer players, and all that it left.
play() {
    export MUSTER_FILE="$work/$2.muster"
    "$1" new "$MUSTER_FILE" --seed compilers
    "$1" computer take us
    "$1" computer take british
    "$1" advance --seasons 20 --auto
    for query in status regiments battles rolls news; do
        "$1" "$query" --format csv
    done >"$work/$2.csv"
}

play build/muster gcc >/dev/null 2>&1
play build/clang/muster clang >/dev/null 2>&1
grep -q ',over,' "$work/gcc.csv"
cmp "$work/gcc.csv" "$work/clang.csv"
echo "gcc and clang fought the same war."
