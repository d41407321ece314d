-- Shipyards. A port belongs to whoever holds its place.
CREATE TABLE ports (
    first_moment  INTEGER NOT NULL REFERENCES moments,
    id            TEXT NOT NULL,
    name          TEXT NOT NULL,
    place         TEXT NOT NULL, -- places.id
    lake          TEXT NOT NULL, -- lakes.id
    player        TEXT, -- players.id
    remote        INTEGER NOT NULL CHECK (remote IN (0, 1)), -- small, and far from a city
    besieged      INTEGER NOT NULL CHECK (besieged IN (0, 1)),
    burned        TEXT,
    rolled        TEXT, -- when it last rolled on Table IV
    officers      INTEGER NOT NULL CHECK (officers BETWEEN 0 AND 1000),
    guns_building INTEGER NOT NULL CHECK (guns_building BETWEEN 0 AND 1000),
    ready         TEXT,
    -- The guns of the largest ship that it has launched.
    largest_hull  INTEGER NOT NULL DEFAULT 0 CHECK (largest_hull BETWEEN 0 AND 1000),
    version       INTEGER PRIMARY KEY,
    CHECK ((guns_building > 0) = (ready IS NOT NULL))
) STRICT;

-- Ships afloat on the lakes.
CREATE TABLE ships (
    first_moment INTEGER NOT NULL REFERENCES moments,
    id           TEXT NOT NULL,
    name         TEXT NOT NULL,
    side         TEXT NOT NULL CHECK (side IN ('us', 'british')),
    lake         TEXT NOT NULL, -- lakes.id
    guns         INTEGER NOT NULL CHECK (guns BETWEEN 1 AND 1000),
    launched     TEXT,
    damage       INTEGER NOT NULL DEFAULT 0 CHECK (damage BETWEEN 0 AND 100), -- in percent
    battles      INTEGER NOT NULL DEFAULT 0 CHECK (battles BETWEEN 0 AND 1000),
    version      INTEGER PRIMARY KEY
) STRICT;
