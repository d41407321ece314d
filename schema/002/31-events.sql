-- An event's facts as data. Those of format 1 have only their sentence.
ALTER TABLE events ADD COLUMN kind TEXT;
-- The side that did it, or that it befell.
ALTER TABLE events ADD COLUMN side TEXT;
-- A line for each thing that it is about, with its kind, key and name: "place:york York".
ALTER TABLE events ADD COLUMN subjects TEXT;
-- "men=1200 units=3"
ALTER TABLE events ADD COLUMN numbers TEXT;
