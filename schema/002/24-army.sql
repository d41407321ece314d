-- Generals and chiefs.
CREATE TABLE leaders (
    first_moment INTEGER NOT NULL REFERENCES moments,
    id           TEXT NOT NULL,
    name         TEXT NOT NULL,
    side         TEXT NOT NULL CHECK (side IN ('us', 'british')),
    rank         TEXT,
    rating       INTEGER NOT NULL CHECK (rating BETWEEN 1 AND 3),
    place        TEXT NOT NULL, -- places.id
    force        TEXT, -- forces.id
    arrives      TEXT, -- NULL once he has
    killed       TEXT,
    version      INTEGER PRIMARY KEY
) STRICT;

-- Regiments, batteries and tribes' warriors.
CREATE TABLE units (
    first_moment   INTEGER NOT NULL REFERENCES moments,
    id             TEXT NOT NULL,
    name           TEXT NOT NULL,
    side           TEXT NOT NULL CHECK (side IN ('us', 'british')),
    kind           TEXT NOT NULL CHECK (kind IN ('regular', 'volunteer', 'militia', 'warriors')),
    arm            TEXT CHECK (arm IN ('infantry', 'cavalry', 'artillery')),
    men            INTEGER NOT NULL CHECK (men BETWEEN 0 AND 20000),
    guns           INTEGER NOT NULL CHECK (guns BETWEEN 0 AND 1000),
    training       TEXT CHECK (training IN ('green', 'veteran', 'elite')), -- NULL while it trains
    morale         TEXT CHECK (morale IN ('poor', 'average', 'high')),
    region         TEXT, -- regions.id: where it was raised
    place          TEXT NOT NULL, -- places.id
    force          TEXT, -- forces.id: NULL in garrison
    tribe          TEXT, -- tribes.id
    player         TEXT, -- players.id
    yard           TEXT, -- ports.id: where it is at work
    host           TEXT, -- units.id: demi-brigaded with
    origin         TEXT,
    raised_men     INTEGER NOT NULL CHECK (raised_men BETWEEN 0 AND 20000),
    raised         TEXT,
    training_ends  TEXT,
    term_ends      TEXT, -- NULL if it serves for the war
    campaigned     TEXT, -- when it last marched, fought or lay in siege lines
    wounded        INTEGER NOT NULL CHECK (wounded BETWEEN 0 AND 20000), -- back next season
    prisoners      INTEGER NOT NULL CHECK (prisoners BETWEEN 0 AND 20000),
    battles        INTEGER NOT NULL CHECK (battles BETWEEN 0 AND 10000),
    -- Land battles in a row without a rout.
    steady_battles INTEGER NOT NULL CHECK (steady_battles BETWEEN 0 AND 10000),
    wounded_in     TEXT, -- the month of its latest wounded
    rest_days      INTEGER NOT NULL DEFAULT 0 CHECK (rest_days BETWEEN 0 AND 31),
    -- Men who have gone back to the reserve.
    at_home        INTEGER NOT NULL DEFAULT 0 CHECK (at_home BETWEEN 0 AND 20000),
    turned_out     TEXT, -- against an invader
    version        INTEGER PRIMARY KEY,
    CHECK ((training IS NULL) = (morale IS NULL)),
    CHECK ((training IS NULL) = (training_ends IS NOT NULL)),
    CHECK (guns = 0 OR arm = 'artillery'),
    CHECK (tribe IS NULL OR kind = 'warriors')
) STRICT;

-- Regiments and sea squadrons that have yet to arrive.
CREATE TABLE reinforcements (
    first_moment INTEGER NOT NULL REFERENCES moments,
    id           TEXT NOT NULL,
    name         TEXT NOT NULL,
    side         TEXT NOT NULL CHECK (side IN ('us', 'british')),
    kind         TEXT CHECK (kind IN ('regular', 'volunteer', 'militia', 'warriors')),
    arm          TEXT CHECK (arm IN ('infantry', 'cavalry', 'artillery')),
    men          INTEGER NOT NULL CHECK (men BETWEEN 0 AND 20000),
    guns         INTEGER NOT NULL CHECK (guns BETWEEN 0 AND 1000),
    training     TEXT CHECK (training IN ('green', 'veteran', 'elite')),
    morale       TEXT CHECK (morale IN ('poor', 'average', 'high')),
    squadrons    INTEGER NOT NULL CHECK (squadrons BETWEEN 0 AND 100),
    region       TEXT, -- regions.id
    place        TEXT NOT NULL, -- places.id
    due          TEXT NOT NULL,
    rolled       INTEGER NOT NULL CHECK (rolled IN (0, 1)), -- at the variable rate
    version      INTEGER PRIMARY KEY
) STRICT;

-- Each region's men who are at home, and in no regiment.
CREATE TABLE reserves (
    first_moment INTEGER NOT NULL REFERENCES moments,
    id           TEXT NOT NULL,
    side         TEXT CHECK (side IN ('us', 'british')),
    region       TEXT NOT NULL, -- regions.id
    militia      INTEGER NOT NULL CHECK (militia BETWEEN 0 AND 1000000),
    volunteers   INTEGER NOT NULL CHECK (volunteers BETWEEN 0 AND 1000000),
    batteries    INTEGER NOT NULL CHECK (batteries BETWEEN 0 AND 1000),
    version      INTEGER PRIMARY KEY
) STRICT;
