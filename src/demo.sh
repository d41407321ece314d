#!/bin/sh
# `make demo`: a war opens, both sides call out militia and march, and their battle goes to the table.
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

muster new war.muster --seed demo
muster advance
muster --side us reserves
muster --side british ports

muster --side us order call out 2000 militia in New York for Army of the Centre
muster --side us order move Army of the Centre to Queenston via Lewiston
muster --side british order call out 500 militia in Upper Canada for Centre Division
muster --side british order Centre Division support Queenston

# The turn stops when armies meet.
muster advance
muster --side us regiments --region new-york
battle=queenston-1812-07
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
