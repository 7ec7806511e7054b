-- `clues` may now be the line of another size or a variant, which starts with "sudoku", and
-- `is_unique` is null for one that couldn't be settled in time. SQLite can't change a column's
-- constraints, so both tables are copied.
CREATE TABLE new_puzzles (
    -- AUTOINCREMENT, so that a link to a removed puzzle never opens another.
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    clues TEXT NOT NULL CHECK (length(clues) = 81 OR clues GLOB 'sudoku*'),
    title TEXT NOT NULL,
    credit TEXT NOT NULL,
    is_unique INTEGER CHECK (is_unique IN (0, 1)),
    rating INTEGER,
    is_lower_bound INTEGER NOT NULL DEFAULT 0,
    owner BLOB NOT NULL,
    created_at INTEGER NOT NULL DEFAULT (unixepoch())
) STRICT;

-- The highest id ever given may belong to a puzzle that has gone.
INSERT INTO sqlite_sequence SELECT 'new_puzzles', seq FROM sqlite_sequence WHERE name = 'puzzles';
INSERT INTO new_puzzles SELECT * FROM puzzles;
DROP TABLE puzzles;
ALTER TABLE new_puzzles RENAME TO puzzles;

CREATE UNIQUE INDEX puzzles_by_clues ON puzzles (clues, owner);
CREATE INDEX puzzles_by_owner ON puzzles (owner);
-- Only a classic has a rating, and its digits sort before any letter.
CREATE INDEX puzzles_to_rate ON puzzles (id) WHERE is_unique AND rating IS NULL AND clues < 'sudoku';

CREATE TRIGGER puzzle_added AFTER INSERT ON puzzles BEGIN
    INSERT INTO changes VALUES (new.id / 1024, 1) ON CONFLICT DO UPDATE SET count = count + 1;
END;

CREATE TRIGGER puzzle_changed AFTER UPDATE ON puzzles BEGIN
    UPDATE changes SET count = count + 1 WHERE block = old.id / 1024;
END;

CREATE TRIGGER puzzle_removed AFTER DELETE ON puzzles BEGIN
    UPDATE changes SET count = count + 1 WHERE block = old.id / 1024;
END;

CREATE TABLE new_deleted (
    id INTEGER PRIMARY KEY,
    clues TEXT NOT NULL,
    title TEXT NOT NULL,
    credit TEXT NOT NULL,
    is_unique INTEGER,
    rating INTEGER,
    is_lower_bound INTEGER NOT NULL,
    owner BLOB NOT NULL,
    created_at INTEGER NOT NULL,
    deleted_at INTEGER NOT NULL DEFAULT (unixepoch())
) STRICT;

INSERT INTO new_deleted SELECT * FROM deleted;
DROP TABLE deleted;
ALTER TABLE new_deleted RENAME TO deleted;
