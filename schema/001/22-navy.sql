-- Shipyards. A port belongs to whoever holds its place.
CREATE TABLE ports (
    id            TEXT NOT NULL,
    name          TEXT NOT NULL,
    place         TEXT NOT NULL,    -- places.id
    lake          TEXT NOT NULL,    -- lakes.id
    player        TEXT,             -- players.id
    remote        INTEGER NOT NULL, -- small, and far from a city
    besieged      INTEGER NOT NULL,
    burned        TEXT,
    rolled        TEXT,             -- when it last rolled on Table IV
    officers      INTEGER NOT NULL,
    guns_building INTEGER NOT NULL,
    ready         TEXT,
    first_step    INTEGER NOT NULL REFERENCES steps,
    last_step     INTEGER AS (nullif(version / 1000000000, 0)),
    version       INTEGER PRIMARY KEY
) STRICT;

-- Ships afloat on the lakes.
CREATE TABLE ships (
    id         TEXT NOT NULL,
    name       TEXT NOT NULL,
    side       TEXT NOT NULL,
    lake       TEXT NOT NULL,    -- lakes.id
    guns       INTEGER NOT NULL,
    launched   TEXT,
    first_step INTEGER NOT NULL REFERENCES steps,
    last_step  INTEGER AS (nullif(version / 1000000000, 0)),
    version    INTEGER PRIMARY KEY
) STRICT;
