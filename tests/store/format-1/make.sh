#!/bin/sh
# make.sh PROGRAM       from this folder, with the program of commit 86566b1
#
# How these campaigns were made, and the answers that their program gave. One that is here already
# is never made again.
set -eu

muster=$1
war() { "$muster" -f "$name.campaign" "$@" >/dev/null; }

begin() {
    name=$1
    shift
    [ ! -e "$name.campaign" ] && war new "$name.campaign" --seed format-1 "$@"
}

if begin corrected --campaign detroit-1812; then
    war players add Ann us --commander
    war advance --auto
    war add regiment us-legion 'name=Légion & Co' side=us kind=volunteer men=321 place=urbana
    war add regiment british-levy name=Levy side=british kind=militia men=200 place=amherstburg
    war order --player Ann move us-legion to sandwich
    war battle new --place urbana --attacker british us-legion british-levy
    war set regiment us-legion men=123 --why 'To be undone'
    war undo
fi

if begin mid-war; then
    war advance --seasons 2 --auto
    war computer take us
    war computer take british
    war advance --seasons 4 --auto
fi

if begin at-a-question; then
    war advance --ask
fi

if begin at-a-battle --campaign niagara-1814; then
    war --side us order join Second Brigade to First Brigade
    war --side us order move First Brigade to Chippawa
    war advance --month
fi

query() { "$muster" -f "$name.campaign" "$1" --at "$at" --format csv | sed '1d; s/"[^"]*"//g'; }
count() { query "$1" | awk 'END { print NR }'; }

answer() {
    name=$1 at=$2
    men=$(query regiments | awk -F , '{ men += $6 } END { print men }')
    echo "$name,$at,$(count regiments),$men,$(count battles),$(count rolls)"
}

{
    echo campaign,at,regiments,men,battles,rolls
    for name in corrected mid-war at-a-question at-a-battle; do
        for step in $("$muster" -f "$name.campaign" history --format csv | sed '1d; /,yes,/d; s/,.*//'); do
            answer "$name" "$step"
        done
    done
    answer mid-war 1812-07
} >answers.csv
