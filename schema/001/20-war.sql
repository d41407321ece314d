-- The war itself: one row, keyed "war".
CREATE TABLE wars (
    id            TEXT NOT NULL,
    name          TEXT NOT NULL,
    preset        TEXT,
    start         TEXT NOT NULL,
    "end"         TEXT NOT NULL,    -- the last month that is played
    border_opens  TEXT,
    date          TEXT,             -- the month in play
    state         TEXT,
    phase         TEXT,             -- where a waiting turn goes on
    victory       INTEGER NOT NULL, -- the total as last published
    published     TEXT,
    verdict       TEXT,
    warriors_used INTEGER NOT NULL, -- warriors have fought for Britain
    first_step    INTEGER NOT NULL REFERENCES steps,
    last_step     INTEGER AS (nullif(version / 1000000000, 0)),
    version       INTEGER PRIMARY KEY
) STRICT;

-- The true victory total, which is the sum of victory_ledger: one row.
CREATE TABLE scores (
    id         TEXT NOT NULL,
    points     INTEGER NOT NULL,
    first_step INTEGER NOT NULL REFERENCES steps,
    last_step  INTEGER AS (nullif(version / 1000000000, 0)),
    version    INTEGER PRIMARY KEY
) STRICT;

-- The two sides.
CREATE TABLE nations (
    id         TEXT NOT NULL,
    name       TEXT NOT NULL,
    side       TEXT NOT NULL,
    supply     INTEGER NOT NULL, -- the sum of its rows in supply_ledger
    officers   INTEGER NOT NULL, -- naval officers
    squadrons  INTEGER NOT NULL, -- at sea
    orders_in  TEXT,             -- the last month in which it sent orders
    ready      TEXT,
    computer   INTEGER NOT NULL, -- played by the computer
    first_step INTEGER NOT NULL REFERENCES steps,
    last_step  INTEGER AS (nullif(version / 1000000000, 0)),
    version    INTEGER PRIMARY KEY
) STRICT;

-- The people who play.
CREATE TABLE players (
    id         TEXT NOT NULL,
    name       TEXT NOT NULL,
    side       TEXT NOT NULL,
    commander  INTEGER NOT NULL,
    orders_in  TEXT,
    ready      TEXT,
    first_step INTEGER NOT NULL REFERENCES steps,
    last_step  INTEGER AS (nullif(version / 1000000000, 0)),
    version    INTEGER PRIMARY KEY
) STRICT;

-- Running counts that the rules keep, such as the numbers of new regiments.
CREATE TABLE tallies (
    id         TEXT NOT NULL,
    side       TEXT NOT NULL,
    count      INTEGER NOT NULL,
    first_step INTEGER NOT NULL REFERENCES steps,
    last_step  INTEGER AS (nullif(version / 1000000000, 0)),
    version    INTEGER PRIMARY KEY
) STRICT;

-- What a stopped turn waits for: choices, and real dice.
CREATE TABLE decisions (
    id         TEXT NOT NULL,
    side       TEXT,
    question   TEXT,
    subject    TEXT,
    amount     INTEGER NOT NULL, -- how many dice, men or guns
    regulars   INTEGER NOT NULL, -- regiments allowed in a split; -1 if all must be regular
    horse      INTEGER NOT NULL,
    prompt     TEXT,
    choices    TEXT,
    fallback   TEXT,             -- the default
    answer     TEXT,
    first_step INTEGER NOT NULL REFERENCES steps,
    last_step  INTEGER AS (nullif(version / 1000000000, 0)),
    version    INTEGER PRIMARY KEY
) STRICT;
