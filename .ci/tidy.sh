#!/bin/sh
# Runs clang-tidy, with clang's own warnings, on the files named, or else on all the code.
set -eu
flags="$(make -s print-flags) -Itests"
{ [ $# -gt 0 ] && printf '%s\n' "$@" || find src tests -name '*.c'; } |
    xargs -P "$(getconf _NPROCESSORS_ONLN)" -n 8 sh -c \
        'report=$(clang-tidy --quiet "$@" -- $0 2>&1) || { printf "%s\n" "$report" | grep -av " generated\.$"; exit 1; }' "$flags"
