-- What lets a campaign run itself. Like the links, all this stands outside the steps. A time is in
-- seconds since 1970 began in UTC, and 0 means none.

-- When the turn plays by itself: one row, or none.
CREATE TABLE schedule (
    due          INTEGER NOT NULL, -- the next deadline
    wall_time    INTEGER NOT NULL, -- the same as the club's clocks show it, which is what repeats
    zone         TEXT NOT NULL,
    every_days   INTEGER NOT NULL CHECK (every_days BETWEEN 0 AND 366),
    when_ready   INTEGER NOT NULL CHECK (when_ready IN (0, 1)),
    monthly      INTEGER NOT NULL CHECK (monthly IN (0, 1)), -- a turn is a month, not a season
    games        INTEGER NOT NULL, -- the battles of a month to stop for; -1 for all
    stand_in     INTEGER NOT NULL CHECK (stand_in IN (0, 1)), -- the computer plays for the silent
    remind_hours INTEGER NOT NULL,
    reminded     INTEGER NOT NULL, -- the deadline that the last reminder was for
    playing      TEXT, -- the month in which a turn began by itself, until that turn is done
    held         INTEGER NOT NULL CHECK (held IN (0, 1)), -- a turn has been undone
    begun        INTEGER NOT NULL CHECK (begun IN (0, 1)) -- the deadline's turn is half played
) STRICT;

-- One row, or none. The mail server's password is never in the file.
CREATE TABLE post_office (
    site   TEXT NOT NULL,
    server TEXT NOT NULL,
    sender TEXT NOT NULL,
    login  TEXT NOT NULL
) STRICT;

-- Where messages go. Its reader is named as in `tokens`, and the side "all" is the club.
CREATE TABLE addresses (
    side    TEXT NOT NULL,
    player  TEXT NOT NULL,
    joined  INTEGER NOT NULL,
    address TEXT NOT NULL,
    service TEXT NOT NULL,
    UNIQUE (side, player, joined, address)
) STRICT;

CREATE TABLE outbox (
    number     INTEGER PRIMARY KEY,
    side       TEXT NOT NULL,
    player     TEXT NOT NULL,
    joined     INTEGER NOT NULL,
    address    TEXT NOT NULL,
    service    TEXT NOT NULL,
    cause      TEXT NOT NULL,    -- what it tells of, which no address is told twice
    moment     INTEGER NOT NULL, -- of the war; going back before it withdraws the message
    id         TEXT NOT NULL,
    subject    TEXT NOT NULL,
    body       TEXT NOT NULL,    -- emptied, with the attachment, once it is sent
    file_name  TEXT NOT NULL,
    attachment BLOB NOT NULL,
    state      TEXT NOT NULL CHECK (state IN ('waiting', 'sent', 'failed', 'withdrawn')),
    written    INTEGER NOT NULL,
    attempts   INTEGER NOT NULL,
    due        INTEGER NOT NULL, -- its next attempt; or its last, once it waits no more
    fault      TEXT NOT NULL,
    UNIQUE (cause, side, player, address)
) STRICT;

-- With no umpire: a command that one side has given, and the other has yet to agree to.
CREATE TABLE proposals (
    number  INTEGER PRIMARY KEY AUTOINCREMENT,
    subject TEXT NOT NULL UNIQUE, -- a battle's id, or 'the history'
    side    TEXT NOT NULL CHECK (side IN ('us', 'british')),
    terms   TEXT NOT NULL,
    command TEXT NOT NULL,
    made    INTEGER NOT NULL,
    refused INTEGER NOT NULL CHECK (refused IN (0, 1)) -- kept to show that its battle is disputed
) STRICT;

-- Its arguments in order, and then the files that it read.
CREATE TABLE proposal_inputs (
    proposal INTEGER NOT NULL REFERENCES proposals ON DELETE CASCADE,
    is_file  INTEGER NOT NULL CHECK (is_file IN (0, 1)),
    name     TEXT NOT NULL,
    content  BLOB NOT NULL
) STRICT;
