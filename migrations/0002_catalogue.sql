-- Listing and searching go by a catalogue in the server's memory, so these indexes go.
DROP TRIGGER puzzle_added;
DROP TRIGGER puzzle_removed;
DROP TRIGGER puzzle_changed;
DROP TABLE puzzle_words;
DROP INDEX puzzles_by_level;
DROP INDEX puzzles_by_rating;
ALTER TABLE puzzles DROP COLUMN words;
ALTER TABLE puzzles DROP COLUMN level;

-- How often each block of 1,024 ids has changed, so that a catalogue knows which to read again.
CREATE TABLE changes (block INTEGER PRIMARY KEY, count INTEGER NOT NULL) STRICT;
INSERT INTO changes SELECT id / 1024, 1 FROM puzzles GROUP BY 1;

CREATE TRIGGER puzzle_added AFTER INSERT ON puzzles BEGIN
    INSERT INTO changes VALUES (new.id / 1024, 1) ON CONFLICT DO UPDATE SET count = count + 1;
END;

CREATE TRIGGER puzzle_changed AFTER UPDATE ON puzzles BEGIN
    UPDATE changes SET count = count + 1 WHERE block = old.id / 1024;
END;

CREATE TRIGGER puzzle_removed AFTER DELETE ON puzzles BEGIN
    UPDATE changes SET count = count + 1 WHERE block = old.id / 1024;
END;

-- What visitors have deleted, for as long as they can undo that. The columns are those of `puzzles`.
CREATE TABLE deleted (
    id INTEGER PRIMARY KEY,
    clues TEXT NOT NULL,
    title TEXT NOT NULL,
    credit TEXT NOT NULL,
    is_unique INTEGER NOT NULL,
    rating INTEGER,
    is_lower_bound INTEGER NOT NULL,
    owner BLOB NOT NULL,
    created_at INTEGER NOT NULL,
    deleted_at INTEGER NOT NULL DEFAULT (unixepoch())
) STRICT;
