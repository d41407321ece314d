-- Generals and chiefs.
CREATE TABLE leaders (
    id         TEXT NOT NULL,
    name       TEXT NOT NULL,
    side       TEXT NOT NULL,
    rank       TEXT,
    rating     INTEGER NOT NULL,
    place      TEXT NOT NULL,    -- places.id
    force      TEXT,             -- forces.id
    arrives    TEXT,             -- NULL once he has
    killed     TEXT,
    first_step INTEGER NOT NULL REFERENCES steps,
    last_step  INTEGER AS (nullif(version / 1000000000, 0)),
    version    INTEGER PRIMARY KEY
) STRICT;

-- Regiments, batteries and tribes' warriors.
CREATE TABLE units (
    id             TEXT NOT NULL,
    name           TEXT NOT NULL,
    side           TEXT NOT NULL,
    kind           TEXT NOT NULL,
    arm            TEXT,
    men            INTEGER NOT NULL,
    guns           INTEGER NOT NULL,
    training       TEXT,             -- NULL while it trains
    morale         TEXT,
    region         TEXT,             -- regions.id: where it was raised
    place          TEXT NOT NULL,    -- places.id
    force          TEXT,             -- forces.id: NULL in garrison
    tribe          TEXT,             -- tribes.id
    player         TEXT,             -- players.id
    yard           TEXT,             -- ports.id: where it is at work
    host           TEXT,             -- units.id: demi-brigaded with
    origin         TEXT,
    raised_men     INTEGER NOT NULL,
    raised         TEXT,
    training_ends  TEXT,
    term_ends      TEXT,             -- NULL if it serves for the war
    campaigned     TEXT,             -- when it last marched, fought or lay in siege lines
    wounded        INTEGER NOT NULL, -- back next season
    prisoners      INTEGER NOT NULL,
    battles        INTEGER NOT NULL,
    steady_battles INTEGER NOT NULL, -- land battles in a row without a rout
    first_step     INTEGER NOT NULL REFERENCES steps,
    last_step      INTEGER AS (nullif(version / 1000000000, 0)),
    version        INTEGER PRIMARY KEY
) STRICT;

-- Regiments and sea squadrons that have yet to arrive.
CREATE TABLE reinforcements (
    id         TEXT NOT NULL,
    name       TEXT NOT NULL,
    side       TEXT NOT NULL,
    kind       TEXT,
    arm        TEXT,
    men        INTEGER NOT NULL,
    guns       INTEGER NOT NULL,
    training   TEXT,
    morale     TEXT,
    squadrons  INTEGER NOT NULL,
    region     TEXT,             -- regions.id
    place      TEXT NOT NULL,    -- places.id
    due        TEXT NOT NULL,
    rolled     INTEGER NOT NULL, -- at the variable rate
    first_step INTEGER NOT NULL REFERENCES steps,
    last_step  INTEGER AS (nullif(version / 1000000000, 0)),
    version    INTEGER PRIMARY KEY
) STRICT;
