-- Every battle, declared or fought. Figures are men, or guns on a lake.
CREATE TABLE battles (
    id               TEXT NOT NULL,
    name             TEXT NOT NULL,
    place            TEXT NOT NULL,    -- places.id
    lake             TEXT,             -- lakes.id: NULL on land
    date             TEXT NOT NULL,
    attacker         TEXT NOT NULL,
    terrain          TEXT,
    works            TEXT,
    cause            TEXT,
    state            TEXT,
    revision         INTEGER NOT NULL, -- rises when its forces change
    winner           TEXT,
    followed_up      INTEGER NOT NULL, -- retreats and surrenders are done
    us_strength      INTEGER NOT NULL, -- the enemy's guess, until it is fought
    british_strength INTEGER NOT NULL,
    us_lost          INTEGER NOT NULL, -- killed and wounded, or sunk
    british_lost     INTEGER NOT NULL,
    us_taken         INTEGER NOT NULL, -- captured
    british_taken    INTEGER NOT NULL,
    first_step       INTEGER NOT NULL REFERENCES steps,
    last_step        INTEGER AS (nullif(version / 1000000000, 0)),
    version          INTEGER PRIMARY KEY
) STRICT;

-- Who is in each declared battle: a unit, a ship or a leader.
CREATE TABLE combatants (
    id         TEXT NOT NULL,
    battle     TEXT NOT NULL,    -- battles.id
    side       TEXT NOT NULL,
    unit       TEXT,             -- units.id
    ship       TEXT,             -- ships.id
    leader     TEXT,             -- leaders.id
    percent    INTEGER NOT NULL, -- present, by Table III
    roll       TEXT,
    first_step INTEGER NOT NULL REFERENCES steps,
    last_step  INTEGER AS (nullif(version / 1000000000, 0)),
    version    INTEGER PRIMARY KEY
) STRICT;
