#!/bin/sh
# Times unattended fights of one ordinary battle under each game, on one core.
set -eu
muster=$1
forces=$(dirname "$0")/ordinary.csv

# rules trials. The second line of `times` is what the shell's children have used.
fight() (
    "$muster" battle odds --forces "$forces" --attacker us --rules "$1" --trials "$2" \
        --threads 1 >/dev/null 2>&1
    printf '%s %s ' "$1" "$2"
    times
)

for match in 'quick 100000' 'chapultepec 1000' 'san-jacinto 1000' 'pearsons-pass 1000' \
    'major-dundee 1000'; do
    # shellcheck disable=SC2086
    fight $match | awk -F'[ ms]+' '
        NR == 1 { split($0, words, " ") }
        NR == 2 { printf "%-14s %7d fights  %5.2f s of processor\n", words[1], words[2], 60 * ($1 + $3) + $2 + $4 }'
done
