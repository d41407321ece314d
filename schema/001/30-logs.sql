-- The news, and the history of each thing.
CREATE TABLE events (
    date     TEXT,
    audience TEXT,
    topic    TEXT,
    minor    INTEGER NOT NULL, -- in its subject's history, but not in the news
    subject  TEXT,
    place    TEXT,
    text     TEXT,
    step     INTEGER NOT NULL REFERENCES steps,
    entry    INTEGER PRIMARY KEY
) STRICT;

-- Every die. The id is the key that the seed rolls it from.
CREATE TABLE rolls (
    id        TEXT NOT NULL,
    name      TEXT,
    date      TEXT,
    audience  TEXT,
    side      TEXT,             -- whose luck it was
    "table"   TEXT,
    subject   TEXT,
    troops    TEXT,
    sides     INTEGER NOT NULL, -- of each die
    dice      TEXT,
    modifiers TEXT,
    total     INTEGER NOT NULL,
    result    TEXT,
    by_hand   INTEGER NOT NULL, -- real dice
    step      INTEGER NOT NULL REFERENCES steps,
    entry     INTEGER PRIMARY KEY
) STRICT;

-- Every supply point gained or spent.
CREATE TABLE supply_ledger (
    date     TEXT,
    side     TEXT NOT NULL,
    points   INTEGER NOT NULL,
    reason   TEXT,
    step     INTEGER NOT NULL REFERENCES steps,
    entry    INTEGER PRIMARY KEY
) STRICT;

-- Every victory point, as Britain's gain.
CREATE TABLE victory_ledger (
    date     TEXT,
    audience TEXT,
    points   INTEGER NOT NULL,
    reason   TEXT,
    step     INTEGER NOT NULL REFERENCES steps,
    entry    INTEGER PRIMARY KEY
) STRICT;

-- What each unit or ship did in each battle.
CREATE TABLE services (
    name          TEXT,
    date          TEXT,
    side          TEXT NOT NULL,
    battle        TEXT,
    unit          TEXT,
    present       INTEGER NOT NULL,
    lost          INTEGER NOT NULL,
    prisoners     INTEGER NOT NULL,
    routed        INTEGER NOT NULL,
    colours_taken INTEGER NOT NULL,
    honour        INTEGER NOT NULL, -- it stood, and its side won
    step          INTEGER NOT NULL REFERENCES steps,
    entry         INTEGER PRIMARY KEY
) STRICT;

-- Each month's positions and totals, for the map's replay and the charts.
CREATE TABLE marks (
    name     TEXT,
    date     TEXT,
    audience TEXT,
    side     TEXT,
    what     TEXT,
    subject  TEXT,
    place    TEXT,
    amount   INTEGER NOT NULL,
    step     INTEGER NOT NULL REFERENCES steps,
    entry    INTEGER PRIMARY KEY
) STRICT;
