#!/bin/sh
# A player's regiments page in mid-war, under wrk, with the server held to one core.
#
#   bench.sh PROGRAM [REQUESTS]
set -eu
requests=${2:-100000}
# shellcheck source=tests/web/served.sh
. "$(dirname "$0")/served.sh"

muster new war.muster --seed bench >/dev/null 2>&1
muster players add Alice us --commander >/dev/null
muster advance --seasons 9 --auto >/dev/null 2>&1
start_server taskset -c 0
cookie="Cookie: muster-${site##*:}=$(token_of alice)"
page=$site/regiments

resident() { awk '/^VmRSS/ { print $2 }' "/proc/$server/status"; }
ticks() { awk '{ print $14 + $15 }' "/proc/$server/stat"; }

curl -fsS --noproxy '*' -H "$cookie" "$page" >page.html
rows=$(grep -c '<tr>' page.html) || fail "the page lists no regiments"
echo "$rows rows in $(wc -c <page.html) bytes"

served=0
while [ "$served" -lt "$requests" ]; do
    before=$(ticks)
    taskset -c "$(($(nproc) - 1))" wrk -t 1 -c 8 -d 10s --timeout 10s -H "$cookie" "$page" >wrk.log
    ! grep -E 'Non-2xx|Socket errors' wrk.log || fail "some requests failed"
    count=$(awk '/requests in/ { print $1 }' wrk.log)
    served=$((served + count))
    printf '%7d requests  %6.0f a second  %5d microseconds of CPU each  %6d kB resident\n' \
        "$served" "$(awk '/^Requests\/sec/ { print $2 }' wrk.log)" \
        "$((($(ticks) - before) * 1000000 / $(getconf CLK_TCK) / count))" "$(resident)"
done
