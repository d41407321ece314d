#!/bin/sh
# libreoffice.sh PROGRAM       from the top of the source tree
#
# Every shipped CSV is opened in LibreOffice, with its detection of dates and numbers on, and saved
# again. The tables must keep every cell, and each campaign must play the same war as before.
set -eu

muster=$(realpath "$1")
top=$PWD
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cd "$work"

office() { soffice "-env:UserInstallation=file://$work/profile" --headless "$@" > /dev/null 2>&1; }

# resave NAME OPTIONS, where OPTIONS are those of LibreOffice's CSV filter for saving.
resave() {
    for folder in $(cd "$top" && find tables campaigns -name '*.csv' | sed 's|/[^/]*$||' | sort -u); do
        [ -d "opened/$folder" ] ||
            office --infilter=CSV:44,34,76,1,,1033,false,true --convert-to ods \
                --outdir "opened/$folder" "$top/$folder"/*.csv
        office --convert-to "csv:Text - txt - csv (StarCalc):$2" --outdir "$1/$folder" \
            "opened/$folder"/*.ods
    done
    [ "$(find "$1" -name '*.csv' | wc -l)" = "$(find "$top/tables" "$top/campaigns" -name '*.csv' | wc -l)" ]
}

# play FOLDER CAMPAIGN prints the state of that war after a year between computer players.
play() {
    rm -f war.muster
    "$muster" new war.muster --seed office --tables "$1/tables" --campaign "$1/campaigns/$2" \
        > log 2>&1 || { cat log >&2; exit 1; }
    for side in us british; do "$muster" -f war.muster computer take $side > /dev/null; done
    "$muster" -f war.muster advance --seasons 4 --auto > /dev/null
    "$muster" -f war.muster status --format csv
    "$muster" -f war.muster tables --format csv
}

resave commas 44,34,76
resave semicolons 59,34,1,1,,0,true
resave unicode 9,34,65535
for campaign in "$top"/campaigns/*/; do
    campaign=$(basename "$campaign")
    play "$top" "$campaign" > expected
    for saved in commas semicolons unicode; do
        play "$saved" "$campaign" > found
        diff expected found
        echo "$campaign is the same after saving with $saved."
    done
done
