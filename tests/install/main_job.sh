#!/bin/sh
# main_job.sh PREFIX       runs an installed Muster in an empty folder, as a club would
set -eu

prefix=$1
PATH=$prefix/bin:$PATH
unset MUSTER_FILE
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cd "$work"
[ "$(command -v muster)" = "$prefix/bin/muster" ]

muster --version | grep -q '^muster [0-9]'
muster new war.muster --seed installed > /dev/null 2>&1
muster advance --seasons 2 --auto > /dev/null
muster --side us regiments --format csv | grep -q ',us,regular,.*,muster,'
muster --side british ports | grep -q Kingston
muster battle new --place queenston --attacker us us-13th-infantry british-41st-foot > /dev/null 2>&1
muster battle export queenston-1812-10 --rules chapultepec -o battle.xml 2> /dev/null
xmllint --quiet --noout --schema "$prefix/share/muster/schema/order-of-battle.xsd" battle.xml
muster verify > /dev/null

cp -R "$prefix/share/muster/tables" "$prefix/share/muster/campaigns/niagara-1814" .
muster new ours.muster --tables tables --campaign ./niagara-1814 > /dev/null 2>&1
echo "The main job runs from $prefix."
