-- All that a served contest keeps beside its leagues.
CREATE TABLE contest (
    key      TEXT NOT NULL PRIMARY KEY,
    checksum INTEGER NOT NULL, -- of the key and the value
    value    BLOB NOT NULL
) STRICT;
