#!/bin/sh
# deb.sh PROGRAM FOLDER       builds a Debian package there, from the top of the source tree
set -eu
umask 022

version=$("$1" --version | cut -d ' ' -f 2)
architecture=$(dpkg --print-architecture)
package=$2/muster_${version}_$architecture.deb
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
root=$work/debian/muster

ZSH_FUNCTIONS=vendor-completions sh src/install/install.sh install "$root/usr" "$1" > /dev/null
strip "$root/usr/bin/muster"
gzip -9n "$root/usr/share/man/man1/muster.1"
mkdir "$root/DEBIAN"
{
    echo "Muster is the work of its authors, who have not yet named a licence for it."
    echo
    cat docs/credits.md
} > "$root/usr/share/doc/muster/copyright"

# The dependencies are those of the libraries that the program is really linked with.
: > "$work/debian/control"
depends=$(cd "$work" && dpkg-shlibdeps --warnings=0 -O debian/muster/usr/bin/muster)
# No symbol tells of the schema's STRICT tables, which came with SQLite 3.37.
depends=$(echo "$depends" | sed 's/libsqlite3-0[^,]*/libsqlite3-0 (>= 3.37)/')
# Nor of the libraries that are opened only when they are wanted.
depends="$depends, libmicrohttpd12, libgmime-3.0-0, libqrencode4, libcurl4, libglib2.0-0, tzdata"

cat > "$root/DEBIAN/control" <<END
Package: muster
Version: $version
Architecture: $architecture
Maintainer: ${DEBFULLNAME:-Local build} <${DEBEMAIL:-root@localhost}>
Installed-Size: $(du -sk "$root/usr" | cut -f 1)
Depends: ${depends#shlibs:Depends=}
Section: games
Priority: optional
Description: War of 1812 campaign manager for miniature wargamers
 Muster raises the armies, builds the lake fleets, moves the forces and keeps
 the score of a club's campaign, and sends each battle to the table.
END
(cd "$root" && find usr -type f -exec md5sum {} + | sort -k 2 > DEBIAN/md5sums)

dpkg-deb --root-owner-group --build "$root" "$package" > /dev/null
echo "Built $package. Install it with: sudo apt-get install $(realpath "$package")"
