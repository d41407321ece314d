#!/bin/sh
# Prints the table of docs/profiles.md: what the actions of history.csv cost under each rule set.
# It fails if any costs under three quarters, or over four thirds, of what the quick model does.
set -eu
muster=$1
. tests/rules/actions.sh
work=$(mktemp -d)
trap 'rm -rf "$forces" "$work"' EXIT
"$muster" new "$work/empty.muster" --seed cost >/dev/null 2>&1

# Each of these prints: rules, killed and wounded, prisoners.
unattended() {
    scale=$("$muster" battle fit --forces "$forces" --attacker "$attacker" --format csv 2>/dev/null |
        awk -F, -v rules="$1" '$1 == rules { print "--scale", $2 }')
    # shellcheck disable=SC2086
    "$muster" battle odds --forces "$forces" --attacker "$attacker" --terrain "$terrain" \
        --works "$works" --surprise "$surprise" --rules "$1" $scale --trials 100 --format csv \
        2>/dev/null | awk -F, -v rules="$1" 'NR == 2 { print rules, $5 + $6, $7 + $8 }'
}

war() { "$muster" -f "$work/war.muster" "$@" 2>/dev/null; }

# The attacker wins and loses a fifth of his figures or stands, and the defender two fifths. By
# states, the winner's units end in the first three in turn, and the loser's in the last three.
typical() {
    war battle stage "$battle" --rules "$1" >/dev/null
    states=$(war profiles export "$1" | sed -n 's/^state \([^,]*\),.*/\1/p' | paste -sd,)
    war battle form "$battle" | awk -F, -v OFS=, -v winner="$attacker" -v names="$states" '
        NR == 1 { for (i = 1; i <= NF; i++) at[$i] = i; states = split(names, state); print; next }
        {
            side = $at["side"]
            counted = "stands" in at ? "stands" : "figures"
            owed[side] += $at[counted] * (side == winner ? 0.2 : 0.4)
            if (states > 0) {
                parts = split($at["tags"], tag, /-[AB]/) > 1 ? tag[2] - substr(tag[1], 2) + 1 : 1
                for (i = 0; i < parts; i++)
                    $at["state"] = $at["state"] (i ? ";" : "") \
                        state[seen[side]++ % 3 + (side == winner ? 1 : states - 2)]
            } else {
                $at[counted "_lost"] = int(owed[side] + 0.5)
                owed[side] -= $at[counted "_lost"]
            }
            print
        }' >"$work/form.csv"
    war battle result "$battle" "$work/form.csv" --winner "$attacker" --dry-run --format csv |
        awk -F, -v rules="$1" 'NR == 1 { for (i = 1; i <= NF; i++) at[$i] = i; next }
            { hit += $at["men_lost"] - ("strayed" in at ? $at["strayed"] : 0); taken += $at["prisoners"] }
            END { if (NR < 2) exit 1; print rules, hit, taken }'
}

# Warriors and militia are entered as volunteers, so that none stays away.
every_set() {
    cp "$work/empty.muster" "$work/war.muster"
    awk 'NR == 1 { print $0 ",place,id"; next } { print $0 ",chippawa,unit-" NR }' "$forces" |
        sed -E 's/,(warriors|militia),([0-9])/,volunteer,\2/' >"$work/units.csv"
    war add regiments "$work/units.csv" >/dev/null
    # shellcheck disable=SC2046
    battle=$(war battle new --place chippawa --attacker "$attacker" --format csv \
        $(sed 1d "$work/units.csv" | sed 's/.*,//') | sed -n '2s/,.*//p')
    unattended quick
    war profiles --format csv | tr -d '\r' | sed 1d | while IFS=, read -r rules _ _ refereed; do
        if [ "$refereed" = yes ]; then
            unattended "$rules"
        elif [ "$rules" != generic ]; then
            typical "$rules"
        fi
    done
}

each_action every_set >"$work/costs"
echo '| Rules | Killed and wounded | Prisoners | Together, against the quick model |'
echo '|---|--:|--:|--:|'
awk '
    !($1 in hit) { order[++sets] = $1 }
    { hit[$1] += $2; taken[$1] += $3; actions[$1]++ }
    END {
        for (i = 1; i <= sets; i++) {
            rules = order[i]
            share = (hit[rules] + taken[rules]) / (hit["quick"] + taken["quick"])
            printf "| `%s` | %.0f | %.0f | %.0f%% |\n", rules, hit[rules], taken[rules], 100 * share
            wrong += share < 3 / 4 || share > 4 / 3 || actions[rules] != actions["quick"]
        }
        exit sets < 2 || wrong > 0
    }' "$work/costs"
