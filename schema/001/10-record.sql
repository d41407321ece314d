-- Format 1 of the campaign file. The parts in this folder run in order.
--
-- Nothing is ever overwritten. Each command is a step, and a row of the war's state holds from
-- first_step to last_step, which is NULL while nothing has replaced it. Undo only moves
-- campaign.head. A log's row belongs to the one step that wrote it.
--
-- A state row's `version` is its position in its list, plus a thousand million times any
-- last_step. As the rowid, it keeps the latest rows together, in order, and ahead of all history,
-- with no index to maintain.
--
-- In every table, `id` is a permanent key. Other tables refer to a row by its id, as of the same
-- step. Months read 1812-04, flags are 0 or 1, and NULL means none.

-- One row.
CREATE TABLE campaign (
    seed TEXT NOT NULL,                    -- the secret that every die is rolled from
    head INTEGER NOT NULL REFERENCES steps -- the present step; later ones are undone
) STRICT;

CREATE TABLE steps (
    step     INTEGER PRIMARY KEY,
    command  TEXT NOT NULL, -- such as "battle result"
    side     TEXT,          -- who gave it; NULL for the umpire
    player   TEXT,
    audience TEXT NOT NULL, -- who knows that it happened: us, british, all or umpire
    summary  TEXT NOT NULL,
    date     TEXT NOT NULL, -- the campaign's month afterwards
    made     TEXT NOT NULL  -- the real time, in UTC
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
    name       TEXT NOT NULL,
    first_step INTEGER NOT NULL REFERENCES steps,
    last_step  INTEGER NOT NULL, -- 2147483647 while nothing has replaced it
    content    BLOB NOT NULL
) STRICT;
