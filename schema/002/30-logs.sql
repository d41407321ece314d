-- The news, and the history of each thing.
CREATE TABLE events (
    moment   INTEGER NOT NULL REFERENCES moments,
    date     TEXT,
    audience TEXT NOT NULL CHECK (audience IN ('us', 'british', 'all', 'umpire')),
    topic    TEXT,
    -- In its subject's history, but not in the news.
    minor    INTEGER NOT NULL CHECK (minor IN (0, 1)),
    subject  TEXT,
    place    TEXT,
    text     TEXT, -- as it was written at the time; all that an event of format 1 has
    kind     TEXT,
    side     TEXT CHECK (side IN ('us', 'british')), -- that did it, or that it befell
    subjects TEXT, -- a line for each thing that it is about: "place:york York"
    numbers  TEXT, -- "men=1200 units=3"
    entry    INTEGER PRIMARY KEY
) STRICT;

-- Every die. The id is the key that the seed rolls it from.
CREATE TABLE rolls (
    moment    INTEGER NOT NULL REFERENCES moments,
    id        TEXT NOT NULL,
    name      TEXT,
    date      TEXT,
    audience  TEXT NOT NULL CHECK (audience IN ('us', 'british', 'all', 'umpire')),
    side      TEXT CHECK (side IN ('us', 'british')), -- whose luck it was
    "table"   TEXT,
    subject   TEXT,
    troops    TEXT,
    sides     INTEGER NOT NULL CHECK (sides BETWEEN 2 AND 1000), -- of each die
    dice      TEXT,
    modifiers TEXT,
    total     INTEGER NOT NULL CHECK (total BETWEEN -1000000 AND 1000000),
    result    TEXT,
    by_hand   INTEGER NOT NULL CHECK (by_hand IN (0, 1)), -- real dice
    entry     INTEGER PRIMARY KEY
) STRICT;

-- Every supply point gained or spent.
CREATE TABLE supply_ledger (
    moment INTEGER NOT NULL REFERENCES moments,
    date   TEXT,
    side   TEXT NOT NULL CHECK (side IN ('us', 'british')),
    points INTEGER NOT NULL CHECK (points BETWEEN -1000000 AND 1000000),
    reason TEXT,
    entry  INTEGER PRIMARY KEY
) STRICT;

-- Every victory point, as Britain's gain.
CREATE TABLE victory_ledger (
    moment   INTEGER NOT NULL REFERENCES moments,
    date     TEXT,
    audience TEXT NOT NULL CHECK (audience IN ('us', 'british', 'all', 'umpire')),
    points   INTEGER NOT NULL CHECK (points BETWEEN -1000000 AND 1000000),
    reason   TEXT,
    entry    INTEGER PRIMARY KEY
) STRICT;

-- What each unit or ship did in each battle.
CREATE TABLE services (
    moment        INTEGER NOT NULL REFERENCES moments,
    name          TEXT,
    date          TEXT,
    side          TEXT NOT NULL CHECK (side IN ('us', 'british')),
    battle        TEXT,
    unit          TEXT,
    present       INTEGER NOT NULL CHECK (present BETWEEN 0 AND 20000),
    lost          INTEGER NOT NULL CHECK (lost BETWEEN 0 AND 20000),
    prisoners     INTEGER NOT NULL CHECK (prisoners BETWEEN 0 AND 20000),
    routed        INTEGER NOT NULL CHECK (routed IN (0, 1)),
    colours_taken INTEGER NOT NULL CHECK (colours_taken BETWEEN 0 AND 1000),
    honour        INTEGER NOT NULL CHECK (honour IN (0, 1)), -- it stood, and its side won
    day           INTEGER NOT NULL DEFAULT 0 CHECK (day BETWEEN 0 AND 100), -- when it came up
    came_from     TEXT,
    late          INTEGER NOT NULL DEFAULT 0 CHECK (late IN (0, 1)),
    entry         INTEGER PRIMARY KEY
) STRICT;

-- Each month's positions and totals, for the map's replay and the charts.
CREATE TABLE marks (
    moment   INTEGER NOT NULL REFERENCES moments,
    name     TEXT,
    date     TEXT,
    audience TEXT NOT NULL CHECK (audience IN ('us', 'british', 'all', 'umpire')),
    side     TEXT CHECK (side IN ('us', 'british')),
    what     TEXT,
    subject  TEXT,
    place    TEXT,
    amount   INTEGER NOT NULL CHECK (amount BETWEEN -1000000000 AND 1000000000),
    toward   TEXT, -- the next place, for troops between two
    way      INTEGER NOT NULL DEFAULT 0 CHECK (way BETWEEN 0 AND 100), -- percent
    entry    INTEGER PRIMARY KEY
) STRICT;
