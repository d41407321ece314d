-- Format 2 of the campaign file. The parts in this folder run in order. The tables of private links
-- and of games stand outside the record, and begin in schema/001.
--
-- Nothing is ever overwritten. Each command that changes the war is a step, and a moment is a
-- stored state of the war: there is one at the end of each step, and one at the opening of each
-- month that a step plays through. Undo only moves campaign.head.
--
-- A row of the war's state holds from its first_moment. Its `version` is its position in its list,
-- plus a thousand million times its last moment once something has replaced it. As the rowid, that
-- keeps the latest rows together, in order, and ahead of all history, with no index to maintain.
-- A log's row belongs to the one moment that wrote it.
--
-- In every table, `id` is a permanent key. Other tables refer to a row by its id, as of the same
-- moment. Months read 1812-04, flags are 0 or 1, and NULL means none. Lists of words that grow with
-- the rules, such as the verbs of orders, are checked by Muster and not here.

-- One row.
CREATE TABLE campaign (
    seed     TEXT NOT NULL,                       -- the secret that every die is rolled from
    head     INTEGER NOT NULL REFERENCES moments, -- the present; later moments are undone
    began_in INTEGER NOT NULL CHECK (began_in >= 1) -- the format that it was started in
) STRICT;

CREATE TABLE steps (
    step     INTEGER PRIMARY KEY,
    command  TEXT NOT NULL, -- such as "battle result"
    side     TEXT CHECK (side IN ('us', 'british')), -- who gave it; NULL for the umpire
    player   TEXT,
    audience TEXT NOT NULL CHECK (audience IN ('us', 'british', 'all', 'umpire')), -- who knows of it
    made     TEXT NOT NULL, -- the real time, in UTC
    rules    TEXT NOT NULL  -- the version of the rules that made it
) STRICT;

CREATE TABLE moments (
    moment  INTEGER PRIMARY KEY,
    step    INTEGER NOT NULL REFERENCES steps,
    date    TEXT NOT NULL, -- the campaign's month
    summary TEXT NOT NULL, -- of the step so far
    hash    TEXT NOT NULL  -- of the hash before it, its step, and the rows that hold at it
) STRICT;

-- A step's options and arguments, with the content of each file that it read: enough to replay it.
CREATE TABLE step_arguments (
    step     INTEGER NOT NULL REFERENCES steps,
    position INTEGER NOT NULL,
    name     TEXT NOT NULL,
    value    TEXT NOT NULL,
    PRIMARY KEY (step, position)
) STRICT;

CREATE TABLE step_files (
    step    INTEGER NOT NULL REFERENCES steps,
    name    TEXT NOT NULL,
    content BLOB NOT NULL,
    UNIQUE (step, name)
) STRICT;

-- The campaign's own copy of tables/, so that editing those never changes a running game.
CREATE TABLE rule_files (
    name         TEXT NOT NULL,
    first_moment INTEGER NOT NULL REFERENCES moments,
    last_moment  INTEGER NOT NULL, -- 2147483647 while nothing has replaced it
    content      BLOB NOT NULL
) STRICT;
