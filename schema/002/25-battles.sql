-- Every battle, declared or fought. Figures are men, or guns on a lake.
CREATE TABLE battles (
    first_moment     INTEGER NOT NULL REFERENCES moments,
    id               TEXT NOT NULL,
    name             TEXT NOT NULL,
    place            TEXT NOT NULL, -- places.id
    lake             TEXT, -- lakes.id: NULL on land
    date             TEXT NOT NULL,
    attacker         TEXT NOT NULL CHECK (attacker IN ('us', 'british')),
    terrain          TEXT CHECK (terrain IN ('open', 'woods', 'town')),
    works            TEXT CHECK (works IN ('none', 'field', 'fort')),
    cause            TEXT,
    state            TEXT CHECK (state IN ('declared', 'fought')),
    -- Rises when its forces change.
    revision         INTEGER NOT NULL CHECK (revision BETWEEN 1 AND 1000000),
    winner           TEXT CHECK (winner IN ('us', 'british', 'draw')),
    -- Retreats and surrenders are done.
    followed_up      INTEGER NOT NULL CHECK (followed_up IN (0, 1)),
    -- The enemy's guess, until it is fought.
    us_strength      INTEGER NOT NULL CHECK (us_strength >= 0),
    british_strength INTEGER NOT NULL CHECK (british_strength >= 0),
    us_lost          INTEGER NOT NULL CHECK (us_lost >= 0), -- killed and wounded, or sunk
    british_lost     INTEGER NOT NULL CHECK (british_lost >= 0),
    us_taken         INTEGER NOT NULL CHECK (us_taken >= 0), -- captured
    british_taken    INTEGER NOT NULL CHECK (british_taken >= 0),
    scenario         TEXT,
    -- The day of the first contact.
    day              INTEGER NOT NULL DEFAULT 0 CHECK (day BETWEEN 0 AND 100),
    link             TEXT, -- links.id: that it is fought on
    came_from        TEXT, -- places.id: whence the attack came
    -- How it is to be played: a rule set, with the CSV of a club's own, men to a figure and a day.
    rules            TEXT,
    profile          TEXT,
    scale            INTEGER NOT NULL DEFAULT 0 CHECK (scale BETWEEN 0 AND 1000000),
    game_on          TEXT,
    -- As one of its month's best games.
    chosen           INTEGER NOT NULL DEFAULT 0 CHECK (chosen IN (0, 1)),
    -- The side that lost the field gained its objective.
    objective        INTEGER NOT NULL DEFAULT 0 CHECK (objective IN (0, 1)),
    version          INTEGER PRIMARY KEY
) STRICT;

-- Who is in each declared battle: a unit, a ship or a leader.
CREATE TABLE combatants (
    first_moment INTEGER NOT NULL REFERENCES moments,
    id           TEXT NOT NULL,
    battle       TEXT NOT NULL, -- battles.id
    side         TEXT NOT NULL CHECK (side IN ('us', 'british')),
    unit         TEXT, -- units.id
    ship         TEXT, -- ships.id
    leader       TEXT, -- leaders.id
    percent      INTEGER NOT NULL CHECK (percent BETWEEN 0 AND 100), -- present, by Table III
    roll         TEXT,
    day          INTEGER NOT NULL DEFAULT 0 CHECK (day BETWEEN 0 AND 100), -- when it came up
    came_from    TEXT, -- places.id
    late         INTEGER NOT NULL DEFAULT 0 CHECK (late IN (0, 1)),
    version      INTEGER PRIMARY KEY,
    CHECK ((unit IS NOT NULL) + (ship IS NOT NULL) + (leader IS NOT NULL) = 1)
) STRICT;
