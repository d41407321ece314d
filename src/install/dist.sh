#!/bin/sh
# dist.sh FOLDER       writes a source archive there, from the top of the source tree
set -eu

name=muster-$(sed -n 's/^#define MUSTER_VERSION "\(.*\)"$/\1/p' include/command/command.h)
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

mkdir -p "$work/$name" "$1"
cp -R Makefile README.md .ci .clang-format .clang-tidy .gitignore \
    campaigns docs include schema src tables tests "$work/$name"
tar -C "$work" -cf "$work/$name.tar" "$name"
gzip -9n < "$work/$name.tar" > "$1/$name.tar.gz"
echo "Wrote $1/$name.tar.gz."
