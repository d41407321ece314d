# Writes a changed copy of a source file for each entry of procedure.txt, and lists them for
# run.sh. An entry that does not fit its file is a fault.

function fault(text) {
    printf "%s:%d: %s\n", FILENAME, FNR, text > "/dev/stderr"
    faults++
}

function read_source(    line) {
    for (lines = 0; (getline line < file) > 0;)
        source[++lines] = line
    close(file)
    if (lines == 0)
        fault("cannot read " file)
}

# The only line that has this text, or 0.
function find(text,    i, found, count) {
    for (i = 1; i <= lines; i++)
        if (index(source[i], text)) {
            found = i
            count++
        }
    if (count != 1)
        fault(count + 0 " lines of " file " have: " text)
    return count == 1 ? found : 0
}

function emit(    i, copy) {
    if (name == "")
        return
    copy = stem "." ++copies
    for (i = 1; i <= lines; i++)
        print (i in changed ? changed[i] : source[i]) > copy
    close(copy)
    print copy, file, substr(file, length("src/") + 1) ": " name
    name = ""
    split("", changed)
}

/^(#|$)/ { next }

/^@ / { emit(); file = $2; read_source(); next }

/^- / { old = substr($0, 3); at = find(old); next }

/^\+( |$)/ {
    start = index(source[at], old)
    changed[at] = substr(source[at], 1, start - 1) substr($0, 3) substr(source[at], start + length(old))
    next
}

{ emit(); name = $0 }

END { emit(); exit faults > 0 }
