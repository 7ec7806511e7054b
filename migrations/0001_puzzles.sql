CREATE TABLE puzzles (
    -- AUTOINCREMENT, so that a link to a removed puzzle never opens another.
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    clues TEXT NOT NULL CHECK (length(clues) = 81),
    -- Empty when there is none, as is the credit.
    title TEXT NOT NULL,
    credit TEXT NOT NULL,
    -- The title and credit, spelled for searching by store/words.rs.
    words TEXT NOT NULL,
    is_unique INTEGER NOT NULL CHECK (is_unique IN (0, 1)),
    -- In tenths. Null until it is rated, and for good if it isn't unique.
    rating INTEGER,
    is_lower_bound INTEGER NOT NULL DEFAULT 0,
    level TEXT,
    -- SHA-256 of the key of the browser that saved it. Empty for a read-only puzzle.
    owner BLOB NOT NULL,
    created_at INTEGER NOT NULL DEFAULT (unixepoch())
) STRICT;

CREATE UNIQUE INDEX puzzles_by_clues ON puzzles (clues, owner);
CREATE INDEX puzzles_by_owner ON puzzles (owner);
CREATE INDEX puzzles_by_level ON puzzles (level);
CREATE INDEX puzzles_by_rating ON puzzles (rating);
CREATE INDEX puzzles_to_rate ON puzzles (id) WHERE is_unique AND rating IS NULL;

-- Each built-in puzzle is added once. It stays listed here when it is removed.
CREATE TABLE seeded (name TEXT PRIMARY KEY) STRICT, WITHOUT ROWID;

CREATE VIRTUAL TABLE puzzle_words USING fts5 (
    words, level, content = 'puzzles', content_rowid = 'id', columnsize = 0,
    tokenize = 'trigram case_sensitive 1'
);

CREATE TRIGGER puzzle_added AFTER INSERT ON puzzles BEGIN
    INSERT INTO puzzle_words (rowid, words, level) VALUES (new.id, new.words, new.level);
END;

CREATE TRIGGER puzzle_removed AFTER DELETE ON puzzles BEGIN
    INSERT INTO puzzle_words (puzzle_words, rowid, words, level)
    VALUES ('delete', old.id, old.words, old.level);
END;

CREATE TRIGGER puzzle_changed AFTER UPDATE OF words, level ON puzzles BEGIN
    INSERT INTO puzzle_words (puzzle_words, rowid, words, level)
    VALUES ('delete', old.id, old.words, old.level);
    INSERT INTO puzzle_words (rowid, words, level) VALUES (new.id, new.words, new.level);
END;
