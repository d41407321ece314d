#!/bin/sh
# Sums gcov's counts by layer, and lists every line that never ran in FOLDER/unrun.txt.
#
#   report.sh FOLDER
set -eu
find "$1/checked/src" -name '*.gcno' -exec gcov --stdout {} + 2>/dev/null |
    awk -F: -v unrun="$1/unrun.txt" '
        $3 == "Source" { file = $4; split(file, path, "/"); layer = path[2]; next }
        file !~ /^src\// || $1 !~ /[0-9#]/ || $2 !~ /[0-9]/ { next }
        { lines[layer]++; lines["total"]++ }
        $1 ~ /#/ { print file ":" $2 + 0 ": " substr($0, 17) > unrun; next }
        { run[layer]++; run["total"]++ }
        END {
            for (layer in lines)
                printf "%-9s %6d of %6d lines  %5.1f%%\n", layer, run[layer], lines[layer], 100 * run[layer] / lines[layer]
        }' | sort
echo "The lines that never ran are in $1/unrun.txt."
