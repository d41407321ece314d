#!/bin/sh
# Two phones referee a game: a volley in three taps, and each follows the other with no reload.
#
#   table.sh PROGRAM
set -eu
here=$(dirname "$(realpath "$0")")
# shellcheck source=tests/web/served.sh
. "$here/served.sh"
# shellcheck source=tests/web/webdriver.sh
. "$here/webdriver.sh"

tap() { click "$1//a[b = '$2']"; }
actions() { field games true actions; }

{
    muster new war.muster --campaign niagara-1814 --seed table
    muster game start --scenario mexican-war --seed table
    muster game play turn
} >/dev/null 2>&1
start_server env
for side in british us; do
    start_browser
    screen 360 740
    open "$(link_of $side)"
    open "$site/game"
    eval "$side=\$session"
done

step "a volley is the unit, the target and the range"
session=$british
evaluate 'window.unreloaded = true' >/dev/null
session=$us
fits "the list of units"
tap "//*[@id = 'stage']" A4
tap "//h3[starts-with(., 'Fire')]/following-sibling::p[1]" B1
fits "the ranges"
press 1
see "//*[@id = 'now'][contains(., '(A4) fires')]"
same "the actions" "$(actions)" 2

step "the other phone is shown it, and each thing that it owes is one tap"
session=$british
see "//*[@id = 'now'][contains(., '(A4) fires')]"
same "the page" "$(evaluate window.unreloaded)" true
click "//*[@id = 'owed']//button[contains(., 'officer')]"
click "//*[@id = 'owed']//button[contains(., 'must test')]"
see "//*[@id = 'now'][contains(., 'morale chart')]"
same "the actions" "$(actions)" 4

step "when one phone ends the turn, the other's button waits a moment"
session=$us
see "//*[@id = 'now'][contains(., 'morale chart')]"
press "End turn 1"
session=$british
see "//*[@id = 'turn']//form[@inert][contains(., 'End turn 2')]"
same "the console" "$(console)" "[]"
