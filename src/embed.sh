#!/bin/sh
# Writes the files named as arguments as one C source file, for base/assets.h.
set -eu

echo '#include "base/assets.h"'
n=0
for file in "$@"; do
    echo "static const unsigned char file_${n}[] = {"
    od -An -v -tu1 "$file" | sed 's/[0-9][0-9]*/&,/g'
    echo '0};'
    n=$((n + 1))
done

echo 'const File embedded_files[] = {'
n=0
for file in "$@"; do
    echo "{\"$file\", (const char *)file_$n, sizeof file_$n - 1},"
    n=$((n + 1))
done
echo '};'
echo "const int embedded_file_count = $n;"
