#!/bin/sh
# install.sh install ROOT PROGRAM | uninstall ROOT       from the top of the source tree
set -eu
umask 022

root=$2
program=$root/bin/muster
page=$root/share/man/man1/muster.1
bash_completion=$root/share/bash-completion/completions/muster
zsh_completion=$root/share/zsh/${ZSH_FUNCTIONS:-site-functions}/_muster
data=$root/share/muster
manual=$root/share/doc/muster
unit=$root/lib/systemd/system/muster.service

# The files that are copied as they are: each line is a source, and then where it goes.
copies() {
    find tables campaigns schema -type f ! -name '*.sql' | while read -r file; do
        printf '%s %s\n' "$file" "$data/$file"
    done
    find README.md docs -type f | while read -r file; do
        printf '%s %s\n' "$file" "$manual/$file"
    done
}

put() {
    mkdir -p "$(dirname "$1")"
    rm -f "$1"
    cat > "$1"
}

install_all() {
    put "$program" < "$1"
    chmod 755 "$program"
    put "$page" < /dev/null
    "$1" manual man > "$page"
    put "$bash_completion" < src/command/assets/completion.bash
    put "$zsh_completion" < src/command/assets/completion.zsh
    put "$unit" < src/install/muster.service
    copies | while read -r from to; do put "$to" < "$from"; done
    echo "Installed $program, with tables and campaigns to copy and edit in $data."
}

# Anything else that a club has put in these folders stays.
uninstall_all() {
    rm -f "$program" "$page" "$bash_completion" "$zsh_completion" "$unit"
    copies | while read -r _ to; do rm -f "$to"; done
    for folder in "$data" "$manual"; do
        [ ! -d "$folder" ] || find "$folder" -depth -type d -exec rmdir {} \; 2>/dev/null
    done
    echo "Removed Muster from $root."
}

case $1 in
install) install_all "$3" ;;
uninstall) uninstall_all ;;
esac
