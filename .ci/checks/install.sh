#!/bin/sh
# Muster is installed from its source archive, from its Debian package and from a clone, and runs
# the main job each time with the source gone. Nothing outside a temporary folder is touched.
set -eu

sh src/packages.sh install build install
top=$PWD
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
jobs=$(getconf _NPROCESSORS_ONLN)

# The release build is checked elsewhere, and these two are quicker without the optimiser.
build() { make -s -j"$jobs" CFLAGS=-O0 "$@" > "$work/log" 2>&1 || { cat "$work/log"; exit 1; }; }

install_from_archive() {
    build dist BUILD="$work"
    tar -C "$work" -xzf "$work"/muster-*.tar.gz
    build -C "$work"/muster-*/ install deb DESTDIR="$work/staged" PREFIX=/opt/muster
    mv "$work"/muster-*/build/*.deb "$work/muster.deb"
    rm -r "$work"/muster-*
}

# A copy of dpkg's list of installed packages lets it check the dependencies.
install_package() {
    mkdir -p "$work/dpkg/updates" "$work/dpkg/info" "$work/packaged"
    cp /var/lib/dpkg/status "$work/dpkg"
    PATH=$PATH:/usr/sbin:/sbin dpkg --force-not-root --no-triggers --log=/dev/null \
        --instdir="$work/packaged" --admindir="$work/dpkg" -i "$work/muster.deb" \
        > "$work/log" 2>&1 || { cat "$work/log"; exit 1; }
    dpkg-deb --field "$work/muster.deb" Depends | grep -q 'libsqlite3-0 (>= 3.37)'
    grep -q Birdseye "$work/packaged/usr/share/doc/muster/copyright"
    [ -s "$work/packaged/usr/lib/systemd/system/muster.service" ]
}

install_from_clone() {
    git clone -q "file://$top" "$work/clone"
    # shellcheck disable=SC2088
    HOME=$work build -C "$work/clone" install 'PREFIX=~/cloned'
    rm -rf "$work/clone"
}

check_manual_and_completion() {
    PATH=$1/bin:$PATH
    MANWIDTH=100 man --warnings -M "$1/share/man" muster 2> "$work/log" | grep -c 'battle export' > /dev/null
    [ ! -s "$work/log" ] || { cat "$work/log"; exit 1; }
    muster manual markdown | cmp -s - docs/commands.md ||
        { echo "docs/commands.md is out of date: run make reference."; exit 1; }

    bash -c '. "$0"; COMP_WORDS=(muster battle exp) COMP_CWORD=2; _muster muster
             [ "${COMPREPLY[*]}" = export ]' "$1/share/bash-completion/completions/muster"
    zsh -fc 'fpath=($0); autoload _muster; compadd() { [[ $offers == export ]]; }
             words=(muster battle exp) CURRENT=3 PREFIX=exp; _muster' "$1/share/zsh/site-functions"
}

install_from_archive
sh tests/install/main_job.sh "$work/staged/opt/muster"
(check_manual_and_completion "$work/staged/opt/muster")
build uninstall DESTDIR="$work/staged" PREFIX=/opt/muster
[ -z "$(find "$work/staged" -type f)" ]

install_package
sh tests/install/main_job.sh "$work/packaged/usr"

if [ -e .git ]; then
    install_from_clone
    sh tests/install/main_job.sh "$work/cloned"
fi
