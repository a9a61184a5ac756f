CREATE TABLE conditions (
    id          INTEGER PRIMARY KEY,
    description TEXT NOT NULL UNIQUE -- JSON: the rules, their version, and the field
) STRICT;

CREATE TABLE lineups (
    id          INTEGER PRIMARY KEY,
    fingerprint BLOB NOT NULL UNIQUE -- SHA-256 of the fingerprints of a team's programs
) STRICT;

CREATE TABLE blocks (
    conditions INTEGER NOT NULL REFERENCES conditions,
    a          INTEGER NOT NULL REFERENCES lineups, -- the one with the lesser fingerprint
    b          INTEGER NOT NULL REFERENCES lineups,
    number     INTEGER NOT NULL,                    -- the seed divided by 64
    rounds     BLOB NOT NULL,                       -- up to 64 rounds, packed
    PRIMARY KEY (conditions, a, b, number)
) STRICT, WITHOUT ROWID;

CREATE TABLE programs (
    digest BLOB NOT NULL PRIMARY KEY, -- SHA-256 of rw0
    rw0    BLOB NOT NULL              -- a compiled robot, with its source
) STRICT;

CREATE TABLE leagues (
    id         INTEGER PRIMARY KEY,
    digest     BLOB NOT NULL UNIQUE, -- of its conditions, seed, rounds and entries
    conditions INTEGER NOT NULL REFERENCES conditions,
    seed       TEXT NOT NULL,        -- in decimal, as INTEGER has only 63 bits for it
    rounds     INTEGER NOT NULL,
    started    INTEGER NOT NULL      -- its latest run, in microseconds since 1970
) STRICT;

CREATE TABLE entries (
    league INTEGER NOT NULL REFERENCES leagues,
    name   TEXT NOT NULL,
    lineup INTEGER NOT NULL REFERENCES lineups,
    robots BLOB NOT NULL, -- the digests of its programs, one after another
    PRIMARY KEY (league, name)
) STRICT, WITHOUT ROWID;
