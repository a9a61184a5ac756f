ALTER TABLE leagues ADD COLUMN name       TEXT NOT NULL DEFAULT '';   -- empty if it has none
ALTER TABLE leagues ADD COLUMN fresh_seed INTEGER NOT NULL DEFAULT 0; -- 1 if the seed was drawn at random
ALTER TABLE leagues ADD COLUMN skipped    TEXT NOT NULL DEFAULT '[]'; -- JSON: the names of refused entrants

-- A league with no row here is played under its own conditions alone.
CREATE TABLE maps (
    league     INTEGER NOT NULL REFERENCES leagues,
    position   INTEGER NOT NULL, -- from 0
    name       TEXT NOT NULL,
    conditions INTEGER NOT NULL REFERENCES conditions,
    PRIMARY KEY (league, position)
) STRICT, WITHOUT ROWID;

-- One row, which every transaction keeps up to date.
CREATE TABLE checksums (
    catalog INTEGER NOT NULL, -- of the tables conditions, lineups, leagues, entries and maps
    blocks  INTEGER NOT NULL
) STRICT;
