#!/bin/sh
# Fights the twelve actions of history.csv by the quick model, and prints the table in
# docs/quick.md, which says where the figures come from.
set -eu
muster=$1
forces=$(mktemp)
trap 'rm -f "$forces"' EXIT

# side kind men training morale [guns]
unit() {
    [ "${3:-0}" -eq 0 ] || echo "$1,$2 ${6:-},$2,$3,${6:+artillery},${6:-},$4,$5"
}

echo '| Battle | Winner | US wins % | British wins % | US lost | Model | British lost | Model |'
echo '|---|---|--:|--:|--:|--:|--:|--:|'
tail -n +2 "$(dirname "$0")/history.csv" | while IFS=, read -r name date attacker terrain works \
    us_regulars us_volunteers us_militia us_warriors us_guns \
    regulars militia warriors guns us_lost lost winner; do
    us_training=green
    [ "${date%%-*}" -lt 1814 ] || us_training=veteran
    {
        echo side,name,kind,men,arm,guns,training,morale
        unit us regular "$us_regulars" $us_training average
        unit us volunteer "$us_volunteers" green average
        unit us militia "$us_militia" green poor
        unit us warriors "$us_warriors" veteran average
        unit us regular "$us_guns" $us_training average "$us_guns"
        unit british regular "$regulars" veteran average
        unit british militia "$militia" green average
        unit british warriors "$warriors" veteran average
        unit british regular "$guns" veteran average "$guns"
    } >"$forces"
    "$muster" battle odds --forces "$forces" --attacker "$attacker" --terrain "$terrain" \
        --works "$works" --trials 10000 --format csv |
        awk -F, -v row="| $name | $winner" -v us="$us_lost" -v british="$lost" 'NR == 2 {
            printf "%s | %.0f | %.0f | %d | %.0f | %d | %.0f |\n", row, $2, $3, us, $5, british, $6
        }'
done
