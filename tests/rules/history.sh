#!/bin/sh
# Fights the actions of history.csv by the quick model, and prints the table in
# docs/quick.md, which says where the figures come from. It fails if the model has grown worse.
set -eu
muster=$1
. tests/rules/actions.sh
trap 'rm -f "$forces"' EXIT

fight() {
    "$muster" battle odds --forces "$forces" --attacker "$attacker" --terrain "$terrain" \
        --works "$works" --surprise "$surprise" --trials 10000 --format csv |
        awk -F, -v row="| $name | $winner" -v us="$us_lost" -v british="$lost" 'NR == 2 {
            printf "%s | %.0f | %.0f | %d | %.0f | %d | %.0f |\n", row, $2, $3, us, $5, british, $6
        }'
}

echo '| Battle | Winner | US wins % | British wins % | US lost | Model | British lost | Model |'
echo '|---|---|--:|--:|--:|--:|--:|--:|'
each_action fight | awk -F' *[|] *' '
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
