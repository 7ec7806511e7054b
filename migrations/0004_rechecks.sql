-- How many times the server has begun to check an unchecked variant again.
ALTER TABLE puzzles ADD COLUMN rechecks INTEGER NOT NULL DEFAULT 0;
ALTER TABLE deleted ADD COLUMN rechecks INTEGER NOT NULL DEFAULT 0;
CREATE INDEX puzzles_to_recheck ON puzzles (rechecks) WHERE is_unique IS NULL;

-- Set when a recheck finds no solution. Only the puzzle's owner then sees it listed.
ALTER TABLE puzzles ADD COLUMN is_unsolvable INTEGER NOT NULL DEFAULT 0;
ALTER TABLE deleted ADD COLUMN is_unsolvable INTEGER NOT NULL DEFAULT 0;
CREATE INDEX puzzles_unsolvable ON puzzles (id) WHERE is_unsolvable;

-- An owner may now have the same clues twice, each with its own title and address. Undoing a delete
-- can cause that, and so can merging the repeated rules of stored puzzles.
DROP INDEX puzzles_by_clues;
CREATE INDEX puzzles_by_clues ON puzzles (clues, owner);
