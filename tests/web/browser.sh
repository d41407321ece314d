#!/bin/sh
# Plays a turn in Chromium: the umpire begins a campaign, two players give orders from phones, and
# the battle that follows goes to the table and back.
#
#   browser.sh PROGRAM
set -eu
here=$(dirname "$(realpath "$0")")
# shellcheck source=tests/web/served.sh
. "$here/served.sh"
# shellcheck source=tests/web/webdriver.sh
. "$here/webdriver.sh"

HOSTILE="Bob <img src=x onerror=document.title='run'>"

view_box() { evaluate 'document.querySelector("svg.map").getAttribute("viewBox")'; }

add_player() {
    open "$site/links"
    type_in "//input[@name = 'name']" "$1"
    choose team "$2"
    click "//input[@name = 'commander']"
    press "Add the player"
    see_done
}

start_server env
start_browser

step "the umpire begins a campaign, and names the players"
screen 1280 900
open "$(grep -o 'http://.*' serve.log)"
click "//input[@value = 'niagara-1814']"
type_in "//input[@name = 'seed']" browser
press "Begin the campaign"
see "//form[@class = 'advance']"
add_player Alice us
add_player "$HOSTILE" british
bob=$(field links '.name | startswith("Bob")' id)

step "Alice picks a force and a place on the map"
screen 360 740
open "$(link_of alice)"
click "//*[@data-force = 'us-first-brigade']"
see "//*[@class = 'overlay']/*[local-name() = 'circle']"
click "//*[@class = 'place'][@data-place = 'chippawa']"
see "//div[@class = 'verdict'][contains(., 'arrives')]"
see "//*[@class = 'overlay']/*[contains(@points, ' ')]"
fits "the map"
press "Give the order"
see_done
same "her order" "$(field orders '.subject == "us-first-brigade"' object)" chippawa
press Ready
see_text "You are ready"

step "the map moves by keyboard"
before=$(view_box)
keys "//div[contains(@class, 'map-frame')]" '"-\uE014"'
[ "$(view_box)" != "$before" ] || fail "the keys did not move the map"

step "Bob sees his mistake as he types, and gives an order by form"
open "$(link_of "$bob")"
follow Orders
type_in //textarea "move Reserv to Niagra Falls"
see "//div[@class = 'verdict']/p[@class = 'wrong']"
open "$(link_of "$bob")"
back
see "//div[@class = 'verdict']/p[@class = 'wrong']"
paste 'Array(400).fill("Sorry that these are so very late.").concat("hold Reserve").join("\n")'
see "//div[@class = 'verdict'][p[contains(., 'Passed over')]][p[@class = 'sound']]"
evaluate 'window.realFetch = fetch, window.fetch = () => Promise.reject(), 0' >/dev/null
paste '"hold Reserve"'
see "//div[@class = 'verdict']/p[@class = 'wrong'][contains(., 'The check failed')]"
evaluate 'window.fetch = realFetch, 0' >/dev/null
choose force british-reserve
choose place burlington-heights
press "Give the order"
see_done
fits "the orders"
press Ready
press "Discard it, and go on"
see_text "You are ready"

step "the umpire sees both ready, and advances to a battle"
screen 1280 900
open "$(link_of umpire)"
see "//ul[contains(@class, 'readiness')][count(li[span = 'Ready']) = 2]"
see_text "$HOSTILE"
same "the count of images" "$(evaluate document.images.length)" 0
choose month yes
press "Play the turn"
see_done
battle=$(field battles '.state == "declared"' id)
click "//ul[contains(@class, 'battles')]//a"

step "the umpire begins a result, stages the battle, and downloads the order of battle"
page=$(evaluate location.href | jq -r .)
typed() { evaluate "document.getElementsByName('$1')[0].value" | jq -r .; }
unit=$(muster battle form "$battle" --format json | jq -r '[.rows[] | select(.side == "british" and .men > 137)][0].unit')
type_in "//input[@name = 'lost:$unit']" 137
click "//form[contains(@class, 'layout')]//option[@value = 'major-dundee']"
see "//p[contains(@class, 'pack')][@inert]"
press "Stage it so"
see "//p[@class = 'measure'][contains(., 'Major Dundee')]"
see_text "filled in again"
see "//*[local-name() = 'svg'][contains(@class, 'table-plan')]"
follow "Order of battle, XML"
xml=downloads/$battle-major-dundee-order-of-battle.xml
eventually "the download" test -s "$xml"
xmllint --noout --quiet --schema "$here/../../schema/order-of-battle.xsd" "$xml"

step "the umpire leaves and returns, and finds the staging and the losses"
follow Battles
open "$page"
see "//p[@class = 'measure'][contains(., 'Major Dundee')]"
same "the loss that was typed" "$(typed "lost:$unit")" 137

step "a filled form is previewed, and need not be chosen again"
muster battle form "$battle" -o form.csv
click "//summary[. = 'Or send a filled form']"
keys "//input[@type = 'file']" "$(quoted "$PWD/form.csv")"
click "//details//input[@name = 'winner'][@value = 'draw']"
click "//details//button[. = 'Preview']"
see "//button[. = 'Go ahead']"
click "//details//button[. = 'Preview']"
see_text "no losses at all"

step "with a game under way, the page says so and asks before it is ended"
muster game start "$battle" >/dev/null 2>&1
click "//button[. = 'Let the program fight it']"
see "//dialog[contains(., '137')]"
press "Discard it, and go on"
see_text "is under way, so nothing was changed"
see "//a[. = 'Go to the table']"
same "the console" "$(console | jq -c 'map(test("status of 422"))')" '[true]'
muster game drop --game "$battle" >/dev/null

step "the umpire previews the result on a phone, and applies it"
screen 360 740
open "$page"
type_in "//input[@name = 'lost:$unit']" 137
click "//input[@name = 'winner'][@value = 'us']"
fits "the battle"
press Preview
see "//section[contains(@class, 'preview')][contains(., '137')]"
same "the battle after a preview" "$(field battles ".id == \"$battle\"" state)" declared
press "Go ahead"
see_done
same "the winner" "$(field battles ".id == \"$battle\"" winner)" us
follow "Go on with the turn"
choose stage 0
press "Play on"
see "//span[@class = 'date'][. = 'August 1814']"

step "both players see the result, and the month in the replay"
for player in alice "$bob"; do
    open "$(link_of "$player")"
    follow Battles
    fits "the battles"
    click "//table//a[contains(@href, '$battle')]"
    see_text 137
done
follow Turn
evaluate 'document.querySelector("svg.map").classList.add("present")' >/dev/null
keys "//input[@type = 'range']" '"\uE012"'
see "//output[. = 'July 1814']"
see "//div[contains(@class, 'map-frame')]/*[@class = 'map']"

step "Alice gives the orders that last a season, and finds them among her forces"
open "$(link_of alice)"
open "$site/orders?phrase=force-attack-only-at-odds"
choose force us-first-brigade
type_in "//input[@name = 'odds']" "3 to 2"
see_text "Not given yet"
press "Give the order"
see_done
open "$site/orders?phrase=scout-place-with-force"
choose place burlington-heights
choose force us-first-brigade
choose "then" buffalo
see_text "Not given yet"
press "Give the order"
see_done
open "$site/forces"
see_text "scout Burlington Heights, then to Buffalo"
see_text "attacks only at 3 to 2"
for page in forces reserves victory; do
    open "$site/$page"
    fits "the $page page"
done

same "the browser's console" "$(console)" "[]"
step passed
