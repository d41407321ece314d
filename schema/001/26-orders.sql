-- Standing orders. What subject, object, amount and detail mean depends on the verb.
CREATE TABLE orders (
    id         TEXT NOT NULL,
    side       TEXT NOT NULL,
    verb       TEXT NOT NULL,
    subject    TEXT,
    object     TEXT,
    amount     INTEGER NOT NULL,
    detail     TEXT,
    reason     TEXT,             -- a computer player's
    player     TEXT,             -- players.id
    given      TEXT,
    first_step INTEGER NOT NULL REFERENCES steps,
    last_step  INTEGER AS (nullif(version / 1000000000, 0)),
    version    INTEGER PRIMARY KEY
) STRICT;
