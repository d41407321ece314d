-- Standing orders. What subject, object, amount and detail mean depends on the verb.
CREATE TABLE orders (
    first_moment INTEGER NOT NULL REFERENCES moments,
    id           TEXT NOT NULL,
    side         TEXT NOT NULL CHECK (side IN ('us', 'british')),
    verb         TEXT NOT NULL,
    subject      TEXT,
    object       TEXT,
    amount       INTEGER NOT NULL CHECK (amount BETWEEN 0 AND 1000000),
    detail       TEXT,
    reason       TEXT, -- a computer player's
    player       TEXT, -- players.id
    given        TEXT,
    version      INTEGER PRIMARY KEY
) STRICT;
