#!/bin/sh
# Messages go to real servers on loopback, and a campaign runs itself under a moved clock.
set -eu

make -s post-test
