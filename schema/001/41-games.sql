-- Tabletop games in progress. They stand outside the steps: a game is how it was started and what
-- the players have said since, and is played through again whenever it is wanted.
CREATE TABLE games (
    id      TEXT NOT NULL PRIMARY KEY,
    started INTEGER NOT NULL, -- counts up, so the highest is the latest
    step    INTEGER NOT NULL, -- whose tables it is played by
    troops  TEXT NOT NULL,    -- its pieces and their men, to tell if the battle has since changed
    forces  BLOB NOT NULL     -- the forces file of a one-off battle, or empty
) STRICT;

-- The options of `game start`.
CREATE TABLE game_arguments (
    game     TEXT NOT NULL REFERENCES games ON DELETE CASCADE,
    position INTEGER NOT NULL,
    name     TEXT NOT NULL,
    value    TEXT NOT NULL,
    PRIMARY KEY (game, position)
) STRICT, WITHOUT ROWID;

-- Each `game play`. Whatever was not said is empty.
CREATE TABLE game_plays (
    game       TEXT NOT NULL REFERENCES games ON DELETE CASCADE,
    position   INTEGER NOT NULL,
    verb       TEXT NOT NULL,
    units      TEXT NOT NULL,
    targets    TEXT NOT NULL,
    distance   TEXT NOT NULL,
    situations TEXT NOT NULL,
    dice       TEXT NOT NULL, -- real ones; all others come from the seed
    PRIMARY KEY (game, position)
) STRICT, WITHOUT ROWID;
