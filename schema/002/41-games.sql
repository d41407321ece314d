-- The state of each game in `games`, as named values: 'turn', 'A3.figures', 'line.17.text'. Action
-- 0 sets the troops out, and action N is the row of game_plays at position N - 1. Each writes only
-- the values that it changed, so a name's latest row holds, and undo deletes one action's rows.
-- A game of format 1 has no rows here until it is next played; only it needs `troops` and `forces`.
CREATE TABLE game_values (
    game   TEXT NOT NULL REFERENCES games ON DELETE CASCADE,
    action INTEGER NOT NULL CHECK (action >= 0),
    name   TEXT NOT NULL CHECK (name <> ''),
    value  TEXT NOT NULL,
    PRIMARY KEY (game, action, name)
) STRICT, WITHOUT ROWID;
