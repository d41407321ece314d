#!/bin/sh
# format-1.sh PROGRAM       from the top of the source tree
#
# How format-1.campaign was made. Once a release has written format 1, the file is never made again.
set -eu

muster=$1
file=tests/store/format-1.campaign
war() { "$muster" -f $file "$@" > /dev/null; }

rm -f $file
war new $file --campaign detroit-1812 --seed format-1
war players add Ann us --commander
war advance --auto
war add regiment us-legion 'name=Légion & Co' side=us kind=volunteer men=321 place=urbana
war add regiment british-levy name=Levy side=british kind=militia men=200 place=amherstburg
war order --player Ann move us-legion to sandwich
war battle new --place urbana --attacker british us-legion british-levy
war set regiment us-legion men=123 --why 'To be undone'
war undo
