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
    printf '\n$ muster %s\n' "$*" >>demo.log
    "$program" "$@" >>demo.log 2>&1 || { tail -n 5 demo.log >&2 && exit 1; }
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
A war has opened. Both sides have called out militia and marched, and their armies have met at
Queenston. The campaign, its papers and a log of every command are in $folder.

To go on with it in a browser:  $1 -f $folder/war.muster serve
The battle's pack, to print:    file://$(printf %s "$PWD" | sed 's/%/%25/g; s/ /%20/g')/battle-pack.html
END
