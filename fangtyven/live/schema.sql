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

-- The wall. Times are the server's, in seconds since 1970.
CREATE TABLE hands (
    pupil INTEGER PRIMARY KEY REFERENCES pupils ON DELETE CASCADE,
    since REAL NOT NULL
);

CREATE TABLE latest ( -- the piece that each pupil tried last
    pupil INTEGER PRIMARY KEY REFERENCES pupils ON DELETE CASCADE,
    piece TEXT NOT NULL,
    since REAL NOT NULL,
    tried REAL NOT NULL
);

-- Votes and dice. The setting "round" says which is on, and these rows go when it ends.
CREATE TABLE shares (
    pupil INTEGER PRIMARY KEY REFERENCES pupils ON DELETE CASCADE,
    share TEXT NOT NULL -- a vote's options with spaces between, or a digit for each roll
);

-- Shared games.

CREATE TABLE tables (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    game TEXT NOT NULL, -- a saved game with no names in it; empty while the table waits for players
    dealt INTEGER NOT NULL, -- by the teacher
    undos INTEGER NOT NULL DEFAULT 0,
    stopped INTEGER NOT NULL DEFAULT 0,
    used REAL NOT NULL DEFAULT 0 -- last, in seconds since 1970
);

CREATE TABLE seats (
    pupil INTEGER PRIMARY KEY REFERENCES pupils ON DELETE CASCADE,
    place INTEGER NOT NULL REFERENCES tables ON DELETE CASCADE,
    player TEXT NOT NULL,
    stand_in INTEGER NOT NULL -- whether a bot plays it for now
);

CREATE TRIGGER last_one_leaves AFTER DELETE ON seats BEGIN
    DELETE FROM tables WHERE id = old.place AND id NOT IN (SELECT place FROM seats);
END;

CREATE TRIGGER last_one_moves AFTER UPDATE OF place ON seats BEGIN
    DELETE FROM tables WHERE id = old.place AND id NOT IN (SELECT place FROM seats);
END;
