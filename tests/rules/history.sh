#!/bin/sh
# Fights the actions of history.csv by the quick model, and prints the table in
# docs/quick.md, which says where the figures come from. It fails if the model has grown worse.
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
    regulars militia warriors guns us_lost lost winner surprise; do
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
        --works "$works" --surprise "$surprise" --trials 10000 --format csv |
        awk -F, -v row="| $name | $winner" -v us="$us_lost" -v british="$lost" 'NR == 2 {
            printf "%s | %.0f | %.0f | %d | %.0f | %d | %.0f |\n", row, $2, $3, us, $5, british, $6
        }'
done | awk -F' *[|] *' '
    function close_to(real, model) { return model <= 2 * real && real <= 2 * model }
    {
        print
        result = $3 == "us" ? 1 : $3 == "draw" ? 0.5 : 0
        error = ((100 + $4 - $5) / 200 - result) ^ 2
        all += error
        if ($3 != "draw") { decided++; decided_error += error }
        near += close_to($6 + $8, $7 + $9)
        real += $6 + $8
        model += $7 + $9
    }
    END {
        printf "\nBrier score: %.3f over %d battles, and %.3f over the %d that were decided.\n",
            all / NR, NR, decided_error / decided, decided
        printf "Losses: %d against a real %d, and within a factor of two in %d battles.\n",
            model, real, near
        exit !(NR > 0 && decided_error / decided <= 0.2 && close_to(real, model))
    }'
