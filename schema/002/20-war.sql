-- The war itself: one row, keyed "war".
CREATE TABLE wars (
    first_moment  INTEGER NOT NULL REFERENCES moments,
    id            TEXT NOT NULL,
    name          TEXT NOT NULL,
    preset        TEXT CHECK (preset IN ('club', 'printed')),
    start         TEXT NOT NULL,
    "end"         TEXT NOT NULL, -- the last month that is played
    border_opens  TEXT,
    date          TEXT, -- the month in play
    state         TEXT CHECK (state IN ('ready', 'waiting', 'over')),
    phase         TEXT, -- where a waiting turn goes on
    -- The total as last published.
    victory       INTEGER NOT NULL CHECK (victory BETWEEN -1000000 AND 1000000),
    published     TEXT,
    verdict       TEXT CHECK (verdict IN ('us', 'british', 'draw')),
    -- Warriors have fought for Britain.
    warriors_used INTEGER NOT NULL CHECK (warriors_used IN (0, 1)),
    -- What the club plays with.
    club_foot     TEXT,
    club_horse    TEXT,
    club_guns     TEXT,
    club_table    TEXT,
    club_rules    TEXT,
    club_profile  TEXT,
    seating       TEXT, -- umpire (or NULL), solo-us, solo-british or no-umpire
    version       INTEGER PRIMARY KEY,
    CHECK ("end" >= start AND date >= start)
) STRICT;

-- The true victory total, which is the sum of victory_ledger: one row.
CREATE TABLE scores (
    first_moment INTEGER NOT NULL REFERENCES moments,
    id           TEXT NOT NULL,
    points       INTEGER NOT NULL CHECK (points BETWEEN -1000000 AND 1000000),
    version      INTEGER PRIMARY KEY
) STRICT;

-- The two sides.
CREATE TABLE nations (
    first_moment INTEGER NOT NULL REFERENCES moments,
    id           TEXT NOT NULL,
    name         TEXT NOT NULL,
    side         TEXT NOT NULL CHECK (side IN ('us', 'british')),
    -- The sum of its rows in supply_ledger.
    supply       INTEGER NOT NULL CHECK (supply BETWEEN 0 AND 1000000),
    officers     INTEGER NOT NULL CHECK (officers BETWEEN 0 AND 1000), -- naval officers
    squadrons    INTEGER NOT NULL CHECK (squadrons BETWEEN 0 AND 1000), -- at sea
    orders_in    TEXT, -- the last month in which it sent orders
    ready        TEXT,
    computer     INTEGER NOT NULL CHECK (computer IN (0, 1)), -- played by the computer
    version      INTEGER PRIMARY KEY
) STRICT;

-- The people who play.
CREATE TABLE players (
    first_moment INTEGER NOT NULL REFERENCES moments,
    id           TEXT NOT NULL,
    name         TEXT NOT NULL,
    side         TEXT NOT NULL CHECK (side IN ('us', 'british')),
    commander    INTEGER NOT NULL CHECK (commander IN (0, 1)),
    orders_in    TEXT,
    ready        TEXT,
    version      INTEGER PRIMARY KEY
) STRICT;

-- Running counts that the rules keep, such as the numbers of new regiments.
CREATE TABLE tallies (
    first_moment INTEGER NOT NULL REFERENCES moments,
    id           TEXT NOT NULL,
    side         TEXT NOT NULL CHECK (side IN ('us', 'british')),
    count        INTEGER NOT NULL CHECK (count BETWEEN -1000000000 AND 1000000000),
    version      INTEGER PRIMARY KEY
) STRICT;

-- What a stopped turn waits for: choices, and real dice.
CREATE TABLE decisions (
    first_moment INTEGER NOT NULL REFERENCES moments,
    id           TEXT NOT NULL,
    side         TEXT CHECK (side IN ('us', 'british')),
    question     TEXT,
    subject      TEXT,
    -- How many dice, men or guns.
    amount       INTEGER NOT NULL CHECK (amount BETWEEN 0 AND 1000000),
    -- Regiments allowed in a split; -1 if all must be regular.
    regulars     INTEGER NOT NULL CHECK (regulars BETWEEN -1 AND 1000),
    horse        INTEGER NOT NULL CHECK (horse BETWEEN 0 AND 1000000),
    prompt       TEXT,
    choices      TEXT,
    fallback     TEXT, -- the default
    answer       TEXT,
    version      INTEGER PRIMARY KEY
) STRICT;
