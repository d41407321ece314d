#!/bin/sh
# Draws the manual's pictures, from a war that the computer plays as far as a battle in 1813.
#
#   screenshots.sh PROGRAM FOLDER
set -eu
here=$(dirname "$(realpath "$0")")
images=$(realpath "$2")
# shellcheck source=tests/web/served.sh
. "$here/served.sh"
# shellcheck source=tests/web/webdriver.sh
. "$here/webdriver.sh"

first() { muster --format json "$1" | jq -r "[.rows[] | select($2)][0].$3 // empty"; }
land_battle() { first battles '.state == "declared" and (.id | startswith("lake") | not)' id; }
scroll_to() { evaluate "document.querySelector('$1').scrollIntoView()" >/dev/null; }

{
    muster new war.muster --seed pictures
    muster players add Alice us --commander
    muster players add Bob british --commander
    muster computer take us
    muster computer take british
    muster advance --until 1813-06 --auto
    muster computer release us
} >/dev/null 2>&1
army=$(first forces '.side == "us" and (.place | test("sackets-harbor|kingston|oswego"))' id)
[ -n "$army" ] || fail "the war brought no army to Lake Ontario"
start_server env
start_browser

screen 1360 850 1.5
open "$(link_of alice)"
open "$site/?around=sackets-harbor&force=$army&place=montreal"
for _ in 1 2 3; do press −; done
see "//div[@class = 'verdict']/p[@class = 'sound']"
screenshot "$images/web-map.png"

{
    for _ in $(seq 12); do
        [ -n "$(land_battle)" ] || muster advance --month
    done
    muster computer release british
} >/dev/null 2>&1
battle=$(land_battle)
[ -n "$battle" ] || fail "the war brought no battle"

screen 360 700
open "$site/?around=fort-george"
screenshot "$images/web-phone-map.png"
open "$site/regiments?sort=-men"
screenshot "$images/web-phone-regiments.png"

open "$(link_of umpire)"
open "$site/battle?id=$battle"
scroll_to form.result
screenshot "$images/web-phone-result.png"
screen 1280 1000
open "$site/battle?id=$battle"
screenshot "$images/web-battle.png"

muster game start "$battle" >/dev/null 2>&1
muster game play turn >/dev/null
screen 360 700
open "$(link_of bob)"
open "$site/game?unit=B1&action=fire&target=A1"
screenshot "$images/web-phone-game.png"
