#!/bin/sh
# Real Chromium plays a turn, and then is careless.
set -eu

sh src/packages.sh install browser
sh tests/web/browser.sh "${BUILD:-build}/muster"
sh tests/web/careless.sh "${BUILD:-build}/muster"
