-- One class. Whatever is a pupil's goes when the pupil does.

CREATE TABLE settings (name TEXT PRIMARY KEY, value TEXT NOT NULL); -- each value is JSON

CREATE TABLE pupils (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    name TEXT NOT NULL,
    code TEXT NOT NULL, -- the personal code that is shown
    joined TEXT NOT NULL
);

-- What opens a pupil's work: the SHA-256 of each personal code, and of each device's token.
CREATE TABLE keys (
    hash TEXT PRIMARY KEY,
    pupil INTEGER NOT NULL REFERENCES pupils ON DELETE CASCADE
);

-- The pupils' work: see storage/pieces.py.
CREATE TABLE pieces (
    pupil INTEGER NOT NULL REFERENCES pupils ON DELETE CASCADE,
    name TEXT NOT NULL,
    record TEXT NOT NULL,
    PRIMARY KEY (pupil, name)
);

-- Where each pupil is.

-- Votes and dice.

-- Shared games.
