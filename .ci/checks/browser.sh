#!/bin/sh
# Real Chromium plays a turn.
set -eu

sh src/packages.sh install browser
sh tests/web/browser.sh "${BUILD:-build}/muster"
