-- The rows of Table I that this campaign uses.
CREATE TABLE regions (
    first_moment INTEGER NOT NULL REFERENCES moments,
    id           TEXT NOT NULL,
    name         TEXT NOT NULL,
    alias        TEXT, -- the article's spelling
    title        TEXT, -- its word in a regiment's name
    side         TEXT NOT NULL CHECK (side IN ('us', 'british')),
    musters      INTEGER NOT NULL CHECK (musters IN (0, 1)),
    raided       INTEGER NOT NULL CHECK (raided IN (0, 1)),
    invaded      INTEGER NOT NULL CHECK (invaded IN (0, 1)), -- and has yet to call out its militia
    called_out   TEXT,
    occupied     TEXT CHECK (occupied IN ('no', 'part', 'yes')),
    version      INTEGER PRIMARY KEY
) STRICT;

-- The lakes that have fleets.
CREATE TABLE lakes (
    first_moment INTEGER NOT NULL REFERENCES moments,
    id           TEXT NOT NULL,
    name         TEXT NOT NULL,
    control      TEXT CHECK (control IN ('us', 'british')), -- NULL while contested
    blockaded    TEXT CHECK (blockaded IN ('us', 'british')), -- the side that is shut in port
    version      INTEGER PRIMARY KEY
) STRICT;

-- The rows of Table VI that this campaign uses.
CREATE TABLE tribes (
    first_moment    INTEGER NOT NULL REFERENCES moments,
    id              TEXT NOT NULL,
    name            TEXT NOT NULL,
    alias           TEXT, -- the article's spelling
    home            TEXT NOT NULL, -- places.id
    allegiance      TEXT CHECK (allegiance IN ('us', 'british', 'neutral', 'passage')),
    withdrawn       INTEGER NOT NULL CHECK (withdrawn IN (0, 1)), -- neutral for good
    -- Warriors, over the whole war.
    lost            INTEGER NOT NULL CHECK (lost BETWEEN 0 AND 1000000),
    approached      TEXT,
    trespassed      TEXT,
    militia_raised  INTEGER NOT NULL CHECK (militia_raised IN (0, 1)),
    british_won     TEXT, -- the last battle nearby that Britain won
    us_won          TEXT,
    defeated        TEXT, -- the last time that the US beat its warriors
    defeated_before TEXT, -- the same, in an earlier year
    version         INTEGER PRIMARY KEY
) STRICT;

-- Pairs of tribes whose lands touch.
CREATE TABLE neighbours (
    first_moment INTEGER NOT NULL REFERENCES moments,
    id           TEXT NOT NULL,
    tribe        TEXT NOT NULL, -- tribes.id
    neighbour    TEXT NOT NULL, -- tribes.id
    version      INTEGER PRIMARY KEY
) STRICT;

-- The points of the map.
CREATE TABLE places (
    first_moment INTEGER NOT NULL REFERENCES moments,
    id           TEXT NOT NULL,
    name         TEXT NOT NULL,
    alias        TEXT,
    region       TEXT NOT NULL, -- regions.id
    side         TEXT CHECK (side IN ('us', 'british')), -- who holds it
    kind         TEXT CHECK (kind IN ('post', 'town', 'city')),
    latitude     REAL NOT NULL CHECK (latitude BETWEEN -90 AND 90),
    longitude    REAL NOT NULL CHECK (longitude BETWEEN -180 AND 180),
    value        INTEGER NOT NULL CHECK (value BETWEEN 0 AND 1000), -- in victory points
    terrain      TEXT CHECK (terrain IN ('open', 'woods', 'town')),
    fort         TEXT CHECK (fort IN ('none', 'field', 'fort')),
    coastal      INTEGER NOT NULL CHECK (coastal IN (0, 1)),
    lake         TEXT, -- lakes.id
    tribe        TEXT, -- tribes.id: in whose land it lies
    raided       TEXT,
    taken        TEXT, -- when it last changed hands
    version      INTEGER PRIMARY KEY
) STRICT;

-- The ways between places. Each runs in both directions.
CREATE TABLE links (
    first_moment INTEGER NOT NULL REFERENCES moments,
    id           TEXT NOT NULL,
    "from"       TEXT NOT NULL, -- places.id
    "to"         TEXT NOT NULL, -- places.id
    kind         TEXT NOT NULL CHECK (kind IN ('road', 'trail', 'river', 'lake', 'sea')),
    miles        INTEGER NOT NULL CHECK (miles BETWEEN 1 AND 10000),
    lake         TEXT, -- lakes.id
    version      INTEGER PRIMARY KEY,
    CHECK ("from" <> "to"),
    CHECK (kind <> 'lake' OR lake IS NOT NULL)
) STRICT;
