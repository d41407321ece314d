-- The rows of Table I that this campaign uses.
CREATE TABLE regions (
    id         TEXT NOT NULL,
    name       TEXT NOT NULL,
    alias      TEXT,             -- the article's spelling
    title      TEXT,             -- its word in a regiment's name
    side       TEXT NOT NULL,
    musters    INTEGER NOT NULL,
    raided     INTEGER NOT NULL,
    invaded    INTEGER NOT NULL, -- and has yet to call out its militia
    called_out TEXT,
    occupied   TEXT,
    first_step INTEGER NOT NULL REFERENCES steps,
    last_step  INTEGER AS (nullif(version / 1000000000, 0)),
    version    INTEGER PRIMARY KEY
) STRICT;

-- The lakes that have fleets.
CREATE TABLE lakes (
    id         TEXT NOT NULL,
    name       TEXT NOT NULL,
    control    TEXT,             -- NULL while contested
    first_step INTEGER NOT NULL REFERENCES steps,
    last_step  INTEGER AS (nullif(version / 1000000000, 0)),
    version    INTEGER PRIMARY KEY
) STRICT;

-- The rows of Table VI that this campaign uses.
CREATE TABLE tribes (
    id              TEXT NOT NULL,
    name            TEXT NOT NULL,
    alias           TEXT,             -- the article's spelling
    home            TEXT NOT NULL,    -- places.id
    allegiance      TEXT,
    withdrawn       INTEGER NOT NULL, -- neutral for good
    lost            INTEGER NOT NULL, -- warriors, over the whole war
    approached      TEXT,
    trespassed      TEXT,
    militia_raised  INTEGER NOT NULL,
    british_won     TEXT,             -- the last battle nearby that Britain won
    us_won          TEXT,
    defeated        TEXT,             -- the last time that the US beat its warriors
    defeated_before TEXT,             -- the same, in an earlier year
    first_step      INTEGER NOT NULL REFERENCES steps,
    last_step       INTEGER AS (nullif(version / 1000000000, 0)),
    version         INTEGER PRIMARY KEY
) STRICT;

-- Pairs of tribes whose lands touch.
CREATE TABLE neighbours (
    id         TEXT NOT NULL,
    tribe      TEXT NOT NULL,    -- tribes.id
    neighbour  TEXT NOT NULL,    -- tribes.id
    first_step INTEGER NOT NULL REFERENCES steps,
    last_step  INTEGER AS (nullif(version / 1000000000, 0)),
    version    INTEGER PRIMARY KEY
) STRICT;

-- The points of the map.
CREATE TABLE places (
    id         TEXT NOT NULL,
    name       TEXT NOT NULL,
    alias      TEXT,
    region     TEXT NOT NULL,    -- regions.id
    side       TEXT,             -- who holds it
    kind       TEXT,
    latitude   REAL NOT NULL,
    longitude  REAL NOT NULL,
    value      INTEGER NOT NULL, -- in victory points
    terrain    TEXT,
    fort       TEXT,
    coastal    INTEGER NOT NULL,
    lake       TEXT,             -- lakes.id
    tribe      TEXT,             -- tribes.id: in whose land it lies
    raided     TEXT,
    first_step INTEGER NOT NULL REFERENCES steps,
    last_step  INTEGER AS (nullif(version / 1000000000, 0)),
    version    INTEGER PRIMARY KEY
) STRICT;

-- The ways between places. Each runs in both directions.
CREATE TABLE links (
    id         TEXT NOT NULL,
    "from"     TEXT NOT NULL,    -- places.id
    "to"       TEXT NOT NULL,    -- places.id
    kind       TEXT NOT NULL,
    miles      INTEGER NOT NULL,
    lake       TEXT,             -- lakes.id
    first_step INTEGER NOT NULL REFERENCES steps,
    last_step  INTEGER AS (nullif(version / 1000000000, 0)),
    version    INTEGER PRIMARY KEY
) STRICT;
