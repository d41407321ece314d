-- Armies in the field. Units and leaders point at theirs.
CREATE TABLE forces (
    first_moment INTEGER NOT NULL REFERENCES moments,
    id           TEXT NOT NULL,
    name         TEXT NOT NULL,
    side         TEXT NOT NULL CHECK (side IN ('us', 'british')),
    place        TEXT NOT NULL, -- places.id
    player       TEXT, -- players.id
    computer     INTEGER NOT NULL CHECK (computer IN (0, 1)), -- played by the computer
    came_from    TEXT, -- places.id: where it would retreat to
    link         TEXT, -- links.id: that it is part of the way along
    bound        TEXT, -- places.id: the coast that it sails for, while at sea
    -- To the far end of that link, or of that voyage.
    miles        INTEGER NOT NULL CHECK (miles BETWEEN 0 AND 1000000),
    onset        TEXT, -- march, sea or road, while it is in contact
    entrenched   INTEGER NOT NULL DEFAULT 0 CHECK (entrenched IN (0, 1)),
    version      INTEGER PRIMARY KEY
) STRICT;

-- Sieges in progress.
CREATE TABLE sieges (
    first_moment INTEGER NOT NULL REFERENCES moments,
    id           TEXT NOT NULL,
    place        TEXT NOT NULL, -- places.id
    besieger     TEXT NOT NULL CHECK (besieger IN ('us', 'british')),
    since        TEXT,
    version      INTEGER PRIMARY KEY
) STRICT;

-- What each side has heard of the other. No figure here is true.
CREATE TABLE sightings (
    first_moment INTEGER NOT NULL REFERENCES moments,
    id           TEXT NOT NULL,
    side         TEXT NOT NULL CHECK (side IN ('us', 'british')), -- who saw it
    place        TEXT, -- places.id
    lake         TEXT, -- lakes.id
    date         TEXT,
    men          INTEGER NOT NULL CHECK (men BETWEEN 0 AND 1000000000),
    guns         INTEGER NOT NULL CHECK (guns BETWEEN 0 AND 1000000),
    link         TEXT, -- links.id: that the enemy was on
    -- Along it from the place.
    miles        INTEGER NOT NULL DEFAULT 0 CHECK (miles BETWEEN 0 AND 10000),
    version      INTEGER PRIMARY KEY
) STRICT;
