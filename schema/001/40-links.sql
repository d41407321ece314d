-- The private links to the web pages. They stand outside the steps, so undo never touches them: a
-- revoked token is overwritten, and nothing can bring it back.
CREATE TABLE tokens (
    side   TEXT NOT NULL, -- us, british or umpire
    player TEXT NOT NULL, -- a player's id; empty for the umpire, and for a side as a whole
    token  TEXT NOT NULL UNIQUE,
    PRIMARY KEY (side, player)
) STRICT, WITHOUT ROWID;
