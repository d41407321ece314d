#!/bin/sh
# Real Chromium plays a turn, is careless, and referees a game.
set -eu

sh src/packages.sh install browser
sh tests/web/browser.sh "${BUILD:-build}/muster"
sh tests/web/careless.sh "${BUILD:-build}/muster"
sh tests/web/table.sh "${BUILD:-build}/muster"
