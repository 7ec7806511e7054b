CREATE TABLE puzzles (
    -- AUTOINCREMENT, so that a link to a removed puzzle never opens another.
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    clues TEXT NOT NULL CHECK (length(clues) = 81),
    -- Empty when there is none, as is the credit.
    title TEXT NOT NULL,
    credit TEXT NOT NULL,
    -- The title and credit in lower case. SQLite can fold only ASCII itself.
    words TEXT NOT NULL,
    is_unique INTEGER NOT NULL CHECK (is_unique IN (0, 1)),
    -- SHA-256 of the key of the browser that saved it. Empty for a read-only puzzle.
    owner BLOB NOT NULL,
    created_at INTEGER NOT NULL DEFAULT (unixepoch())
) STRICT;

CREATE UNIQUE INDEX puzzles_by_clues ON puzzles (clues, owner);
CREATE INDEX puzzles_by_owner ON puzzles (owner);

-- Each built-in puzzle is added once. It stays listed here when it is removed.
CREATE TABLE seeded (name TEXT PRIMARY KEY) STRICT, WITHOUT ROWID;

CREATE VIRTUAL TABLE puzzle_words USING fts5 (
    words, content = 'puzzles', content_rowid = 'id', tokenize = 'trigram case_sensitive 1'
);

CREATE TRIGGER puzzle_added AFTER INSERT ON puzzles BEGIN
    INSERT INTO puzzle_words (rowid, words) VALUES (new.id, new.words);
END;

CREATE TRIGGER puzzle_removed AFTER DELETE ON puzzles BEGIN
    INSERT INTO puzzle_words (puzzle_words, rowid, words) VALUES ('delete', old.id, old.words);
END;

CREATE TRIGGER puzzle_renamed AFTER UPDATE OF words ON puzzles BEGIN
    INSERT INTO puzzle_words (puzzle_words, rowid, words) VALUES ('delete', old.id, old.words);
    INSERT INTO puzzle_words (rowid, words) VALUES (new.id, new.words);
END;
