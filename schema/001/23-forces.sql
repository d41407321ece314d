-- Armies in the field. Units and leaders point at theirs.
CREATE TABLE forces (
    id         TEXT NOT NULL,
    name       TEXT NOT NULL,
    side       TEXT NOT NULL,
    place      TEXT NOT NULL,    -- places.id
    player     TEXT,             -- players.id
    computer   INTEGER NOT NULL, -- played by the computer
    came_from  TEXT,             -- places.id: where it would retreat to
    link       TEXT,             -- links.id: that it is part of the way along
    bound      TEXT,             -- places.id: the coast that it sails for, while at sea
    miles      INTEGER NOT NULL, -- still to go, on that link or that voyage
    onset      TEXT,             -- march or sea, while it is attacking
    first_step INTEGER NOT NULL REFERENCES steps,
    last_step  INTEGER AS (nullif(version / 1000000000, 0)),
    version    INTEGER PRIMARY KEY
) STRICT;

-- Sieges in progress.
CREATE TABLE sieges (
    id         TEXT NOT NULL,
    place      TEXT NOT NULL,    -- places.id
    besieger   TEXT NOT NULL,
    since      TEXT,
    first_step INTEGER NOT NULL REFERENCES steps,
    last_step  INTEGER AS (nullif(version / 1000000000, 0)),
    version    INTEGER PRIMARY KEY
) STRICT;

-- What each side has heard of the other. No figure here is true.
CREATE TABLE sightings (
    id         TEXT NOT NULL,
    side       TEXT NOT NULL,    -- who saw it
    place      TEXT,             -- places.id
    lake       TEXT,             -- lakes.id
    date       TEXT,
    men        INTEGER NOT NULL,
    guns       INTEGER NOT NULL,
    first_step INTEGER NOT NULL REFERENCES steps,
    last_step  INTEGER AS (nullif(version / 1000000000, 0)),
    version    INTEGER PRIMARY KEY
) STRICT;
