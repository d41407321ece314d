#!/bin/sh
# Checks that the shipped campaigns are still balanced, and that the computer still plays well.
set -eu

# at_least PERCENT CONDITION WARS OPTION...: the condition, in awk, holds of so many of the wars.
at_least() {
    percent=$1 condition=$2 wars=$3
    shift 3
    build/muster simulate --seed balance --format csv --wars "$wars" "$@" |
        awk -F, -v wars="$wars" -v percent="$percent" -v what="$* ($condition)" "
            NR > 1 { winner = \$2; year = \$3; battles = \$6; hits += ($condition) }
            END {
                if (NR == wars + 1 && hits * 100 >= percent * wars) exit 0
                printf \"%s: %d of %d wars, and %d%% are needed\n\", what, hits, wars, percent
                exit 1
            }"
}

for campaign in war-of-1812 niagara-1814 detroit-1812; do
    at_least 30 'winner == "us"' 300 --campaign $campaign
    at_least 30 'winner == "british"' 300 --campaign $campaign
done
at_least 91 'year >= 1814' 100
at_least 51 'battles >= 25 && battles <= 80' 100
for opponent in idle random; do
    at_least 90 'winner == "british"' 50 --us $opponent
    at_least 90 'winner == "us"' 50 --british $opponent
done
