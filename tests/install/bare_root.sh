#!/bin/sh
# bare_root.sh FOLDER       as root, from the top of the source tree
#
# Makes a bare Debian system in a new FOLDER. One copy of it is given make and the source archive,
# and runs the README's two commands. Another is given only the package that the first builds.
set -eu

mkdir "$1"
work=$(realpath "$1")
debootstrap --variant=minbase "${SUITE:-bookworm}" "$work/source" ${MIRROR:+"$MIRROR"} > /dev/null
cp -a "$work/source" "$work/package"

# The sanitizers need /proc. The mount goes with its namespace.
inside() {
    # shellcheck disable=SC2016 # the inner shell expands them
    unshare --mount sh -c 'mount -t proc proc "$0/proc" && exec chroot "$0" sh -ec "$1"' "$work/$1" "$2"
}
install='DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends'

sh src/install/dist.sh "$work/source/root"
inside source "apt-get update -qq; $install make > /dev/null; cd /root; tar -xzf muster-*.tar.gz"
inside source 'cd /root/muster-*/; make demo; make test'
inside source 'cd /root/muster-*/; sh src/packages.sh install deb; make deb'

cp "$work"/source/root/muster-*/build/*.deb tests/install/main_job.sh "$work/package/root"
inside package "apt-get update -qq; $install /root/*.deb > /dev/null; muster --version"
inside package "$install libxml2-utils > /dev/null; sh /root/main_job.sh /usr"
echo "make demo, make test and the package all work in a bare Debian root."
