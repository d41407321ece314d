#!/bin/sh
# Runs the commands that the README and the tutorial show after a `$`, each page in an empty
# folder, and checks that every link between the manual's pages leads to a file.
set -eu
sh src/packages.sh install xml
top=$PWD
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
unset MUSTER_FILE

for page in README.md docs/tutorial.md; do
    folder=$work/$(basename "$page" .md)
    mkdir "$folder"
    sed -n 's/^\$ //p' "$page" >"$folder.sh"
    [ -s "$folder.sh" ]
    (cd "$folder" && PATH=$top/build:$PATH sh -ex "$folder.sh") >"$folder.log" 2>&1 || {
        tail -n 20 "$folder.log"
        exit 1
    }
    echo "$page: $(wc -l <"$folder.sh") commands ran."
done

for page in README.md docs/*.md; do
    grep -o '](\([^)#:]\+\)[)#]' "$page" | sed 's/^](//; s/[)#]$//' | while read -r target; do
        [ -e "$(dirname "$page")/$target" ] || {
            echo "$page links to $target, which is not there." >&2
            exit 1
        }
    done
done

sh src/demo.sh build/muster "$work/demo" >"$work/demo.log" 2>&1 || {
    tail -n 20 "$work/demo.log"
    exit 1
}
xmllint --noout --schema schema/order-of-battle.xsd "$work/demo/order-of-battle.xml"
