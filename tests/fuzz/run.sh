#!/bin/sh
# run.sh PROGRAM FOLDER SECONDS TARGET...       from the top of the source tree
#
# Runs each fuzzer in FOLDER for so long. The program itself writes the first inputs. What a
# fuzzer learns stays in FOLDER/corpus, and an input that fails is saved in FOLDER.
set -eu

top=$PWD
muster=$(realpath "$1")
cd "$2"
seconds=$3
shift 3
rm -f ./*.muster
mkdir -p corpus/sheet corpus/orders corpus/results corpus/opening corpus/file

cat > corpus/sheet/forces.csv <<'END'
side,name,kind,arm,men,guns,training,morale,formation,leader,place
us,"Rangers, 1st",volunteer,cavalry,300,,veteran,high,Scouts,Ross,detroit
british,Essex Battery,militia,artillery,80,4,,,,,amherstburg
END
tr , ';' < corpus/sheet/forces.csv | iconv -t UTF-16 > corpus/sheet/excel.csv

war() { "$muster" -f war.muster "$@"; }
"$muster" new war.muster --campaign detroit-1812 --seed fuzz > /dev/null 2>&1
war add regiments corpus/sheet/forces.csv > /dev/null
for side in us british; do
    war orders template --side $side > corpus/orders/$side.txt
done
war orders help --side us --format csv | tr , '\n' | split -l 1 - corpus/orders/wording-
printf 'From: a@example.org\nMIME-Version: 1.0\nContent-Type: text/html\n\n<p>Hi,<p>%s' \
    'Could you please hold Northwestern Army?<blockquote>sail on Lake Erie' > corpus/orders/mail.eml

# The words of the grammar and of chat, and the names of this small world.
{
    sed -n '/VERB_\|CUE_\|^ *"/p' "$top/src/intel/grammar.c" "$top/src/intel/cue.c" |
        grep -o '"[^"]*"' | grep -o '\b[a-z][a-z-]*'
    for query in forces regiments leaders places ports lakes tribes regions; do
        war $query --format csv | sed 1d | cut -d , -f 2 | tr -d '"'
    done
} | sort -u | sed 's/.*/" & "/' > orders.dict
war battle new --place detroit --attacker british us-rangers-1st british-essex-battery > /dev/null 2>&1
war battle form detroit-1812-07 > corpus/results/form.csv
war battle form detroit-1812-07 --format xml > corpus/results/form.xml
cp war.muster corpus/file/war
for sheet in "$top"/campaigns/detroit-1812/*.csv "$top"/tables/*.csv; do
    { basename "$sheet"; cat "$sheet"; } > "corpus/opening/$(echo "${sheet#"$top"/}" | tr / -)"
done

for target in "$@"; do
    echo "Fuzzing $target for $seconds seconds."
    options=$([ "$target" != orders ] || echo -max_len=400 -dict=orders.dict)
    # shellcheck disable=SC2086 # a word for each option
    "./$target" $options -max_total_time="$seconds" -timeout=10 -artifact_prefix="$target-" \
        -print_final_stats=1 -verbosity=0 -print_funcs=0 "corpus/$target"
done
