#!/bin/sh
# `make demo`: the computer fights the first year of a war, and a battle goes to the table.
#
#   demo.sh PROGRAM FOLDER
set -eu

program=$(cd "$(dirname "$1")" && pwd)/$(basename "$1")
folder=$2
rm -rf "$folder"
mkdir -p "$folder"
cd "$folder"
unset MUSTER_FILE

muster() {
    printf '\n$ muster %s\n' "$*"
    "$program" "$@"
}

# The first battle that waits for a result, if there is one.
waiting_battle() {
    "$program" battles --state declared --format csv | sed -n '2s/,.*//p'
}

# On land, and with no warning about its size.
suits_chapultepec() {
    [ "${1#lake-}" = "$1" ] &&
        [ -z "$("$program" battle export "$1" --rules chapultepec 2>&1 >/dev/null)" ]
}

muster new war.muster --seed demo
muster computer take us
muster computer take british
muster advance --seasons 3 --auto
muster battles
muster --side us regiments --region new-york
muster --side british ports

# Without --auto, the turn stops when armies meet. Go on until they meet in numbers worth a table.
while :; do
    battle=$(waiting_battle)
    if [ -z "$battle" ]; then
        muster advance
    elif suits_chapultepec "$battle"; then
        break
    else
        "$program" battle resolve "$battle" >/dev/null
    fi
done
muster battle odds "$battle"
muster battle export "$battle" --rules chapultepec -o order-of-battle.xml
muster battle print "$battle" --rules chapultepec -o battle-pack.html
muster battle form "$battle" -o result-form.csv
muster --side us dispatch -o us-dispatch.html
muster map -o map.svg

cat <<END

The demo's files are in $folder:
  war.muster            the campaign, waiting for $battle
  order-of-battle.xml   that battle, for the Chapultepec rules
  battle-pack.html      the same, to print
  result-form.csv       the form that brings its result back
  us-dispatch.html      what the US player would be sent
  map.svg               the war so far

To go on in a browser: $1 -f $folder/war.muster serve
END
