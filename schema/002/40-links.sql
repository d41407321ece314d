-- The secrets behind the private links. They are outside the steps, so undo never revives one.
CREATE TABLE tokens (
    side   TEXT NOT NULL, -- us, british or umpire
    player TEXT NOT NULL, -- a player's id; empty for the umpire, and for a side as a whole
    -- The moment at which that player was added, since a later one may have the same id; or 0.
    joined INTEGER NOT NULL,
    token  TEXT NOT NULL UNIQUE,
    PRIMARY KEY (side, player, joined)
) STRICT, WITHOUT ROWID;
