#!/bin/sh
# Finds the system packages that Muster needs and does not have.
#
#   packages.sh check|install GROUP...     where each group is a function below
#
# `check` names what is missing and fails. `install` installs it with apt, saying so first.
set -eu

CC=${CC:-cc}
missing=

need() { missing="$missing $1"; }
program() { command -v "$1" >/dev/null 2>&1 || need "$2"; }
library() { pkg-config --exists "$1" 2>/dev/null || need "$2"; }
# shellcheck disable=SC2086 # CC and CPPFLAGS may hold several words
header() { echo "#include <$1>" | $CC ${CPPFLAGS:-} -E - >/dev/null 2>&1 || need "$2"; }

group_build() {
    program "${CC%% *}" gcc
    program pkg-config pkg-config
    header stdio.h libc6-dev
    header csv.h libcsv-dev
    library sqlite3 libsqlite3-dev
    library libxml-2.0 libxml2-dev
    library libsodium libsodium-dev
    library libutf8proc libutf8proc-dev
    library jansson libjansson-dev
    library libmicrohttpd libmicrohttpd-dev
    library gmime-3.0 libgmime-3.0-dev
    library libqrencode libqrencode-dev
    library libcurl libcurl4-openssl-dev
    [ -d /usr/share/zoneinfo/Europe ] || need tzdata
    library zlib zlib1g-dev
}

group_test() {
    library check check
}

group_lint() {
    program clang clang
    program clang-format clang-format
    program clang-tidy clang-tidy
}

group_browser() {
    program chromium chromium
    program chromedriver chromium-driver
    program zbarimg zbar-tools
    program curl curl
    program jq jq
    program xmllint libxml2-utils
}

group_post() {
    /usr/bin/python3 -c 'import aiosmtpd' 2>/dev/null || need python3-aiosmtpd
    program faketime faketime
    program openssl openssl
    [ -x /usr/sbin/nginx ] || need nginx-light
    program curl curl
    program jq jq
}

group_xml() {
    program xmllint libxml2-utils
}

group_load() {
    program wrk wrk
    program curl curl
    program jq jq
}

group_bench() {
    program valgrind valgrind
    [ -x /usr/bin/time ] || need time
}

group_fuzz() {
    program clang clang
    [ -d "$(clang --print-resource-dir 2>/dev/null)/lib/linux" ] || need libclang-rt-dev
}

group_deb() {
    program dpkg-shlibdeps dpkg-dev
    program strip binutils
}

group_install() {
    group_deb
    program git git
    program man man-db
    program zsh zsh
    program xmllint libxml2-utils
}

action=$1
shift
for group in "$@"; do
    "group_$group"
done
[ -n "$missing" ] || exit 0

sudo=
[ "$(id -u)" = 0 ] || sudo=sudo
if [ "$action" = check ] || ! command -v apt-get >/dev/null 2>&1; then
    echo "Muster needs these packages, by their Debian and Ubuntu names:$missing" >&2
    echo "Install them with: ${sudo:+sudo }apt-get install$missing" >&2
    exit 1
fi

echo "Installing the missing system packages${sudo:+, with sudo}:$missing" >&2
$sudo apt-get update -qq
# shellcheck disable=SC2086 # one word for each package
$sudo env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends $missing
