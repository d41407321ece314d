# Writes a changed copy of one sheet for each of its cells, and lists them for run.sh.
#
# A number goes a step up and a step down, yes and no change places, and a word becomes the next
# that its column holds. A row's min and max move together with its neighbour's. Quoted cells come
# last in every sheet and are never changed, so a comma can always end a cell.

BEGIN {
    FS = ","
    prose = "^(name|printed|note|source|meaning|piece|width|depth)$"
    conditions = "^(table|role|kind|arm|training|morale|terrain)$"
}

{
    width[NR] = NF
    for (c = 1; c <= NF; c++)
        cell[NR, c] = $c
}

function emit(what,    r, c, copy) {
    copy = stem "." ++copies
    for (r = 1; r <= NR; r++)
        for (c = 1; c <= width[r]; c++)
            printf "%s%s", cell[r, c], (c < width[r] ? "," : "\n") > copy
    close(copy)
    print copy, FILENAME, substr(FILENAME, length("tables/") + 1) ": " what
}

# Sets the cells of a row from `first` to `last`, which hold the same.
function try(r, first, last, value,    name, old, c) {
    name = row_name(r) (first == last && !only_value ? ", " cell[1, first] : "")
    old = cell[r, first]
    for (c = first; c <= last; c++)
        cell[r, c] = value
    emit(name " from " (old == "" ? "blank" : old) " to " value)
    for (c = first; c <= last; c++)
        cell[r, c] = old
}

function row_name(r,    c, name) {
    if (!ratings)
        return cell[r, key]
    for (c = 1; cell[1, c] ~ conditions; c++)
        if (cell[r, c] != "")
            name = name (name == "" ? "" : " ") cell[r, c]
    return name == "" ? "all" : name
}

function next_word(r, c,    i, word) {
    for (i = 1; i < NR - 1; i++) {
        word = cell[(r - 2 + i) % (NR - 1) + 2, c]
        if (word != "" && word != cell[r, c])
            return word
    }
}

# Draws are split by hundreds, hunger is reckoned in thousandths, and a piece is of whole stands.
function step(r, c) {
    if (FILENAME ~ /recruitment\.csv$/ || cell[r, 1] ~ /_feeds$/)
        return 100
    return cell[1, c] == "largest" ? cell[r, c - 1] : 1
}

function change(r, first, last,    old) {
    old = cell[r, first]
    if (old ~ /^-?[0-9]+$/) {
        try(r, first, last, old + step(r, first))
        try(r, first, last, old - step(r, first))
    } else if (old == "yes" || old == "no") {
        try(r, first, last, old == "yes" ? "no" : "yes")
    } else if (old == "" && !ratings) {
        try(r, first, last, 9)
    } else if (old != "" && !settings) {
        try(r, first, last, next_word(r, first))
    }
}

# Moves the line between a row and the one above it in value, unless that would empty either.
function move_boundary(low, high, by) {
    cell[low, 2] += by
    cell[high, 1] += by
    if (cell[low, 1] <= cell[low, 2] && cell[high, 1] <= cell[high, 2])
        emit("the row from " cell[high, 1] - by " starts at " cell[high, 1])
    cell[low, 2] -= by
    cell[high, 1] -= by
}

function change_spans(    r, low) {
    for (r = 2; r < NR; r++) {
        low = cell[r, 1] < cell[r + 1, 1] ? r : r + 1
        move_boundary(low, 2 * r + 1 - low, 1)
        move_boundary(low, 2 * r + 1 - low, -1)
    }
}

# The presets change together where they agree.
function change_setting(r) {
    if (only_value) {
        change(r, 2, 2)
    } else if (cell[r, 2] == cell[r, 3]) {
        change(r, 2, 3)
    } else {
        change(r, 2, 2)
        change(r, 3, 3)
    }
}

function change_row(r,    c) {
    for (c = first_value; c <= width[1]; c++)
        if (cell[1, c] !~ prose && cell[1, c] !~ conditions)
            change(r, c, c)
}

END {
    settings = cell[1, 1] == "setting"
    only_value = settings && cell[1, 2] != "printed"
    ratings = FILENAME ~ /ratings\.csv$/
    spans = cell[1, 1] == "min"
    key = cell[1, 1] == "table" ? 2 : 1
    first_value = spans ? 3 : cell[2, 1] ~ /^[0-9]/ ? 1 : key + 1
    for (r = 2; r <= NR; r++) {
        if (settings)
            change_setting(r)
        else
            change_row(r)
    }
    if (spans)
        change_spans()
}
