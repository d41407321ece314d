#!/bin/sh
# Uses the pages as people do: in two browsers at once, with pages left open, Back, and buttons
# pressed twice. Nothing may be lost, and nothing done twice.
#
#   careless.sh PROGRAM
set -eu
here=$(dirname "$(realpath "$0")")
# shellcheck source=tests/web/served.sh
. "$here/served.sh"
# shellcheck source=tests/web/webdriver.sh
. "$here/webdriver.sh"

tap_force() { click "//*[@data-force = '$1']"; }
tap_place() { click "//*[@class = 'place'][@data-place = '$1']"; }
see_refusal() { see "//div[@role = 'alert'][contains(., \"$1\")]"; }
bound_for() { field orders ".subject == \"$1\"" object; }
letter() { evaluate 'document.querySelector("textarea").value' | jq -r .; }
steps() { muster history --format json | jq '.rows | length'; }

# As a slow network would have it: the same form reaches the server once before the browser's own.
send_twice() {
    evaluate "fetch(document.querySelector('$1').action, {method: 'POST', redirect: 'manual',
        body: new FormData(document.querySelector('$1'))}).then(() => 0)" >/dev/null
    press "$2"
}

{
    muster new war.muster --campaign niagara-1814 --seed careless
    muster players add Alice us --commander
    muster players add Bob british --commander
} >/dev/null 2>&1
start_server env
start_browser
desk=$session
screen 1280 900
open "$(link_of umpire)"
start_browser
phone=$session
screen 360 740

step "the umpire shows Alice's link as a QR code, which reads back as that link"
session=$desk
open "$site/links"
click "//li[h2 = 'Alice']//summary"
evaluate 'document.querySelector("details[open] svg").scrollIntoView({block: "center"})' >/dev/null
screenshot qr.png
same "the QR code" "$(zbarimg --quiet --raw --nodbus qr.png)" "$(link_of alice)"
open "$site/umpire"

step "a march that was tapped is asked about at Ready"
session=$phone
open "$(link_of alice)"
tap_force us-first-brigade
tap_place chippawa
see "//div[@class = 'verdict']/p[@class = 'sound']"
press Ready
see "//dialog[contains(., 'Chippawa')]"
press "Send it first"
see_done
same "the march" "$(bound_for us-first-brigade)" chippawa

step "after an order from the brief, the next force that is tapped is the one that marches"
click "//div[@class = 'brief']//li[contains(., 'Second Brigade')]/a[@class = 'errand']"
see "//select[@name = 'force']//option[@selected][@value = 'us-second-brigade']"
tap_place fort-erie
press "Give it"
see_done
tap_force us-first-brigade
tap_place fort-erie
press "Give it"
see "//section[@class = 'summary'][contains(., 'First Brigade to Fort Erie')]"
same "the other march" "$(bound_for us-second-brigade)" fort-erie

step "the umpire's Undo, left on screen, spares those orders"
session=$desk
press "Undo step 3"
see_refusal "from Alice"
same "the march" "$(bound_for us-first-brigade)" fort-erie

step "typed orders outlast Cancel, a link and Back"
session=$phone
follow Orders
type_in //textarea "First Brigade stand"
click "//li[contains(., 'Second Brigade')]//button[. = 'Cancel']"
see_done
same "the letter after Cancel" "$(letter)" "First Brigade stand"
follow News
back
see_text "filled in again"
same "the letter after Back" "$(letter)" "First Brigade stand"

step "Cancel on a page left open spares the order that replaced its own"
muster --player Alice order move First Brigade to Chippawa >/dev/null
click "//li[contains(., 'First Brigade')]//button[. = 'Cancel']"
see_refusal "Chippawa"
same "the march" "$(bound_for us-first-brigade)" chippawa

step "a letter and a file are both given, and once"
echo "hold Second Brigade" >more.txt
keys "//input[@type = 'file']" "$(quoted "$PWD/more.txt")"
before=$(steps)
send_twice "form:has(textarea)" "Give these orders"
see_done
same "the count of steps" "$(steps)" $((before + 1))
see "//section[@class = 'summary'][contains(., 'Hold Second')][contains(., 'Brigade stand')]"
same "the letter once it is given" "$(letter)" ""

step "Back after a preview shows the form, and a draft says what has changed under it"
session=$desk
open "$site/set?kind=force&key=us-first-brigade"
type_in "//input[@name = 'now:name']" " of Foot"
type_in "//input[@name = 'why']" "a new title"
press Preview
see "//button[. = 'Go ahead']"
follow News
muster set force us-first-brigade "name=Grey Brigade" --why meanwhile >/dev/null
back
see_text "has become Grey Brigade"
press "Discard it"
session=$phone

step "Play, pressed twice, plays one turn, and the phone's old page gives nothing"
type_in //textarea "move Second Brigade to Buffalo"
session=$desk
open "$site/umpire"
choose month yes
choose stage 0
send_twice form.advance "Play the turn"
see_refusal "The turn has moved on"
see "//span[@class = 'date'][. = 'August 1814']"
session=$phone
press "Give these orders"
see_refusal "The turn has moved on"
same "the letter that came too late" "$(letter)" "move Second Brigade to Buffalo"

for session in $sessions; do
    same "the console" "$(console | jq -c 'map(select(test("status of 4(09|22)") | not))')" "[]"
done
step passed
